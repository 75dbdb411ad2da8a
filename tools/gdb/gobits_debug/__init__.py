"""gobits in gdb. All of it only reads memory, so it works on a core file."""
