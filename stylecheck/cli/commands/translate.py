from stylecheck.cli.seq2seq_command import answering_command

command = answering_command("translate", "Translate sentences with a trained seq2seq model.")
