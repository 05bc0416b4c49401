target_sources(liboddword PRIVATE status.c text.c)
