package liege.vassal;

/**
 * A picture that the module holds, at its size in pixels.
 *
 * @param path its file in the new module
 */
record ModuleImage(String path, double width, double height) {}
