package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.GameMap;
import liege.model.Space;
import liege.ui.Widgets;

/**
 * Selects the spaces that match as one types, so that all can be edited at once; Enter goes through them. A word matches
 * the start of a word of the name, id, terrain or region. {@code port} finds a flag, and {@code siege:2} a value.
 */
public final class MapSearch {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern BREAKS = Pattern.compile("[\\s\\-_'’]+");

    /** The canvas that is searched. */
    public interface Scope {
        /** The ids of the places that match what was typed. */
        List<String> find(String query);

        /** @param close whether to zoom in on it too */
        void show(String place, boolean close);
    }

    private final Scope scope;
    private final EditorSession session;
    private final JTextField field = new JTextField();
    private List<String> found = List.of();
    private int shown = -1;

    MapSearch(MapCanvas canvas) {
        this(canvas.session(), canvas, say("Find spaces"), new Scope() {
            @Override
            public List<String> find(String query) {
                return matching(canvas.session().words().map(canvas.map()), query);
            }

            @Override
            public void show(String place, boolean close) {
                canvas.shapes().space(place).ifPresent(close ? canvas::closeIn : canvas::bringIntoView);
            }
        });
    }

    public MapSearch(EditorSession session, JComponent canvas, String title, Scope scope) {
        this.session = session;
        this.scope = scope;
        Widgets.named(field, "map-search", title);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, title);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        field.setToolTipText(say("A name, a terrain, a region, a flag, or attribute:value"));
        Widgets.onTyping(field, this::search);
        field.addActionListener(event -> next());
        Widgets.onKey(field, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("ESCAPE"), canvas::requestFocusInWindow);
    }

    public JComponent control() {
        return field;
    }

    public void focus() {
        field.selectAll();
        field.requestFocusInWindow();
    }

    private void search() {
        found = field.getText().isBlank() ? List.of() : scope.find(field.getText());
        shown = -1;
        session.select(Selection.spaces(found));
        if (!field.getText().isBlank()) {
            session.tell(
                    found.isEmpty()
                            ? say("No space matches.")
                            : say("Found: {0}. Enter goes to the next.", found.size()));
        }
        if (found.size() == 1) {
            scope.show(found.get(0), false);
        }
    }

    private void next() {
        if (!found.isEmpty()) {
            shown = (shown + 1) % found.size();
            session.select(Selection.spaces(List.of(found.get(shown))));
            scope.show(found.get(shown), true);
            session.tell(say("{0} of {1}", shown + 1, found.size()));
        }
    }

    public static List<String> matching(GameMap map, String query) {
        List<String> words = Stream.of(
                        query.strip().replaceAll("\\s*[:=]\\s*", ":").split("\\s+"))
                .map(MapSearch::plain)
                .filter(word -> !word.isBlank())
                .toList();
        Map<String, String> plain = new HashMap<>();
        Map<String, String> groups = new HashMap<>();
        map.terrain().forEach(it -> groups.put("terrain" + it.id(), it.id() + " " + it.name()));
        map.regions().forEach(it -> groups.put("region" + it.id(), it.id() + " " + it.name()));
        return map.spaces().stream()
                .filter(space -> {
                    Map<String, Object> facts = new HashMap<>(
                            space.fortress() == null
                                    ? Map.of()
                                    : space.fortress().attributes());
                    facts.putAll(space.attributes());
                    facts.put("fortress", space.fortress() != null);
                    facts.put("terrain", groups.getOrDefault("terrain" + space.terrain(), ""));
                    facts.put("region", groups.getOrDefault("region" + space.region(), ""));
                    String all = plain(space.name() + " " + space.id())
                            + plain.computeIfAbsent(facts.get("terrain") + " " + facts.get("region"), MapSearch::plain);
                    return !words.isEmpty()
                            && words.stream().allMatch(word -> all.contains(word) || has(facts, word, plain));
                })
                .map(Space::id)
                .toList();
    }

    private static boolean has(Map<String, Object> facts, String word, Map<String, String> plain) {
        String[] parts = word.split(":", 2);
        return facts.entrySet().stream()
                .filter(fact ->
                        plain.computeIfAbsent(fact.getKey(), MapSearch::plain).equals(parts[0]))
                .map(Map.Entry::getValue)
                .flatMap(value -> value instanceof List<?> items ? items.stream() : Stream.of(value))
                .anyMatch(value -> parts.length == 1
                        ? Boolean.TRUE.equals(value)
                        : value instanceof Integer
                                ? value.toString().equals(parts[1].replace(' ', '-'))
                                : plain.computeIfAbsent(value.toString(), MapSearch::plain)
                                        .contains(" " + parts[1]));
    }

    /** Without accents or capitals, and with a blank before each word. */
    private static String plain(String text) {
        String bare =
                ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
        return " " + BREAKS.matcher(bare.toLowerCase(Locale.ROOT)).replaceAll(" ");
    }
}
