#!/usr/bin/env python
from speedsite.command import main

if __name__ == "__main__":
    main()
