package liege.yaml;

/** The most that a module may ask of the machine. Modules come from strangers. */
public final class Limits {
    public static final int MEGABYTE = 1 << 20;
    /** Bytes in one YAML or rules file. */
    public static final int TEXT_BYTES = 4 * MEGABYTE;
    /** Bytes in all of a module's YAML and rules files. */
    public static final int ALL_TEXT_BYTES = 16 * MEGABYTE;
    /** Bytes in all of a module's rules files, less white space and lines of comment. */
    public static final int RULES_BYTES = 2 * MEGABYTE;
    /** Bytes in any other file. */
    public static final int FILE_BYTES = 200 * MEGABYTE;
    /** Bytes that a packed module unpacks to. */
    public static final int UNPACKED_BYTES = 1000 * MEGABYTE;
    /** Files in a module. */
    public static final int FILES = 20_000;
    /** Characters in one line of YAML. */
    public static final int LINE = 100_000;
    /** Lists and mappings inside each other. */
    public static final int NESTING = 50;
    /** Values in one YAML file, counting those that aliases repeat. */
    public static final int VALUES = 500_000;
    /** Values in all of a module's YAML files, counted likewise. */
    public static final int ALL_VALUES = 1_000_000;
    /** Add-ons on top of each other. */
    public static final int ADD_ONS = 8;
    /** Spaces in a module, grid cells included. */
    public static final int SPACES = 40_000;
    /** Pieces and cards in a module, counting every copy of every owner. */
    public static final int PIECES = 100_000;

    private Limits() {}
}
