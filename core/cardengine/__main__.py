from cardengine.cli.main import main

main()
