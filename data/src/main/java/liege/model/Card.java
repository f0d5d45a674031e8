package liege.model;

import java.util.List;
import java.util.Map;

/** A card of a deck. Its event is a list of the effects that the rules offer, and may be empty. */
public record Card(
        String id,
        String name,
        int count,
        List<Face> faces,
        Map<String, Object> attributes,
        Value.Items event,
        Source source)
        implements Kind {}
