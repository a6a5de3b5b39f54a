"""Django's SQLite backend, letting in one writer at a time across threads and processes.

SQLite before 3.51.3 can lose commits if one connection writes while another checkpoints (its
"WAL-reset bug"). It checkpoints at the end of a commit, after letting go of its own write lock, so
the lock here is held until the commit has returned. It also checkpoints on closing, but only under
an exclusive lock that it cannot get while any other connection is open.
"""
