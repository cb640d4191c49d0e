from stylecheck.cli import main

main(prog_name="stylecheck")
