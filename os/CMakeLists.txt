tablier_library(os OPTIMISE -O1)
