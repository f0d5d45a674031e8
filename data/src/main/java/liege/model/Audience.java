package liege.model;

/** Who may see something. */
public enum Audience {
    ALL,
    OWNER,
    NOBODY
}
