package workspace

// Release is the version of Hookbench's programs and packages.
const Release = "0.1.0"
