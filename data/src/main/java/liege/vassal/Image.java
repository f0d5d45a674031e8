package liege.vassal;

/**
 * A picture that the module holds, at its size in pixels.
 *
 * @param path its file in the new module
 */
record Image(String path, double width, double height) {}
