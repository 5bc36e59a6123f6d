"""`python -m upcard`."""

from upcard.cli import main

if __name__ == "__main__":
    main()
