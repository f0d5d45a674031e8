package liege.model;

import java.util.Map;

/** A fortress on a space. Its attributes are those declared for fortresses, such as a siege modifier. */
public record Fortress(Map<String, Object> attributes) {}
