import gc

import click


@click.command("server")
@click.option(
    "--stdio", is_flag=True, expose_value=False, help="The default; some editors pass it."
)
def command() -> None:
    """Run the language server on standard input and output."""
    from stylecheck_server.server import serve

    gc.freeze()  # The collector need never look through the protocol's classes again.
    serve()
