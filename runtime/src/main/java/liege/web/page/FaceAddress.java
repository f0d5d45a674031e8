package liege.web.page;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Pose;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/** All that a picture of a piece depends on, as the query of its address. It names no piece and no game. */
record FaceAddress(PieceLook look, Pose pose) {
    static FaceAddress of(PieceLook look, Pose pose) {
        return new FaceAddress(
                look,
                Pose.PLAIN
                        .turned(pose.angle())
                        .inStates(pose.states())
                        .marked(pose.moved(), List.of())
                        .covered(pose.faceDown(), null)
                        .visibleTo(pose.onlyFor())
                        .shown(Map.of(), showing(pose.workedOut().overlays())));
    }

    private static Pose.WorkedOut showing(List<String> overlays) {
        return new Pose.WorkedOut(overlays, List.of(), Map.of());
    }

    static FaceAddress parse(Map<String, String> query) {
        Map<String, Integer> states = new HashMap<>();
        query.forEach((name, value) -> {
            if (name.startsWith("state.")) {
                states.put(name.substring("state.".length()), Integer.valueOf(value));
            }
        });
        return new FaceAddress(
                new PieceLook(query.getOrDefault("set", ""), query.get("owner"), query.get("kind"), query.get("face")),
                Pose.PLAIN
                        .turned(Integer.parseInt(query.getOrDefault("angle", "0")))
                        .inStates(states)
                        .marked(query.containsKey("moved"), List.of())
                        .covered(query.containsKey("down"), null)
                        .visibleTo(query.get("only"))
                        .shown(
                                Map.of(),
                                showing(IntStream.iterate(0, i -> query.containsKey("o" + i), i -> i + 1)
                                        .mapToObj(i -> query.getOrDefault("o" + i, ""))
                                        .toList())));
    }

    String query() {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        parts.put("set", look.set());
        parts.put("owner", look.owner());
        parts.put("kind", look.kind());
        parts.put("face", look.face());
        parts.put("angle", pose.angle() == 0 ? null : pose.angle());
        pose.states().forEach((state, value) -> parts.put("state." + state, value));
        parts.put("moved", pose.moved() ? 1 : null);
        parts.put("down", pose.faceDown() ? 1 : null);
        parts.put("only", pose.onlyFor());
        List<String> overlays = pose.workedOut().overlays();
        IntStream.range(0, overlays.size()).forEach(i -> parts.put("o" + i, overlays.get(i)));
        return parts.entrySet().stream()
                .filter(part -> part.getValue() != null)
                .map(part -> encoded(part.getKey()) + "=" + encoded(String.valueOf(part.getValue())))
                .collect(Collectors.joining("&"));
    }

    static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** The piece at its own size, with its corner at the origin. */
    PieceSpot spot(PiecePainter painter) {
        return new PieceSpot("", List.of(), look, painter.size(look), 0, pose);
    }
}
