"""The method of Shimoji et al. as published: strip the ending, and generate a plain one."""
