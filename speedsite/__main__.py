from speedsite.command import main

main()
