package liege.model;

import java.util.List;
import java.util.Map;

/** A kind of piece in a roster. */
public record PieceKind(
        String id, String name, int count, List<Face> faces, Map<String, Object> attributes, Source source)
        implements Kind {}
