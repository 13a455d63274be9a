from ilp.cli import main

main()
