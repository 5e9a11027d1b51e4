"""An example as the columns of the data set."""
