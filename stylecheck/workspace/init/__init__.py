"""Works out the first configuration of a project."""
