from shutbox.cli import main

main()
