package liege.model;

/** How a space is outlined. A pointy hexagon has a corner at the top, a flat one a side. */
public enum Shape {
    SQUARE,
    CIRCLE,
    OVAL,
    STAR,
    POINTY_HEX,
    FLAT_HEX
}
