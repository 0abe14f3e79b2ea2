"""The entry point of `road`.

Every child process imports the main script again. Importing the commands only when one is run
saves each child their memory and their time to load.
"""


def main() -> None:
    from companion import cli

    cli.main()


if __name__ == "__main__":
    main()
