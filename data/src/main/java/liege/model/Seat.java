package liege.model;

import java.util.Map;

/** A place at the table. From a turned seat the map is seen upside down. */
public record Seat(
        String id, String name, String color, boolean turned, Map<String, Object> attributes, Source source) {}
