package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import liege.editor.document.KindSet;
import liege.editor.document.Page;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.model.Kind;
import liege.ui.RowOrder;
import liege.ui.RowsModel;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The rosters, decks, pieces and cards of a module, with a tick on those that a trait, an area or a page lists. */
final class MemberChecklist {
    static final String KINDS = "pieces";

    /** A whole set, or one of its kinds. */
    private record Row(KindSet set, @Nullable Kind kind) {}

    private final EditorSession session;
    private final JPanel panel = new JPanel(new MigLayout("insets 6 0 0 0, fill", "[fill]", "[grow 0][grow,fill]"));
    private final RowsModel<Row> rows = new RowsModel<>();
    private final JTextField filter = Widgets.named(new JTextField(16), "members-filter", say("Filter"));
    private final JCheckBox ticked = new JCheckBox(say("Only the ticked"));
    private @Nullable TableEntry entry;
    private Set<String> kinds = Set.of();
    private Set<Page> sets = Set.of();

    MemberChecklist(EditorSession session) {
        this.session = session;
        rows.tick("", this::has, this::tick)
                .text(
                        say("Name"),
                        260,
                        row -> row.kind() == null
                                ? say("All of {0}", row.set().name())
                                : "      " + row.kind().name())
                .text(
                        say("Id"),
                        160,
                        row -> row.kind() == null
                                ? row.set().page().id()
                                : row.kind().id());
        JTable table = rows.table("members", say("Pieces and cards"));
        Widgets.onKey(
                table,
                JComponent.WHEN_FOCUSED,
                KeyStroke.getKeyStroke("SPACE"),
                () -> IntStream.of(table.getSelectedRows())
                        .mapToObj(rows.rows()::get)
                        .forEach(row -> tick(row, !has(row))));
        filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("Filter"));
        Widgets.onTyping(filter, () -> show(entry));
        ticked.addActionListener(event -> show(entry));
        panel.add(filter, "split 2, gapleft 14, wmin 0, growx 0");
        panel.add(ticked, "wrap, wmin 0");
        panel.add(Widgets.scrollingBothWays(table), "hmin 0");
    }

    /** The key that lists sets like this one. */
    static String key(KindSet set) {
        return set.isDeck() ? "decks" : "rosters";
    }

    /** Lists some kinds of a set, or with none the whole set. */
    static void give(TableText text, KindSet set, List<Kind> kinds) {
        Set<String> listed = new LinkedHashSet<>(text.words(KINDS));
        if (kinds.isEmpty()) {
            set.kinds().forEach(kind -> listed.remove(kind.id()));
            text.setWords(
                    key(set),
                    Stream.concat(
                                    text.words(key(set)).stream(),
                                    Stream.of(set.page().id()))
                            .distinct()
                            .toList());
        } else {
            kinds.forEach(kind -> listed.add(kind.id()));
        }
        text.setWords(KINDS, listed);
    }

    /** The opposite. To take one kind from a set that is listed whole, the others are listed by themselves. */
    static void take(TableText text, KindSet set, List<Kind> kinds) {
        Set<String> listed = new LinkedHashSet<>(text.words(KINDS));
        List<String> whole = new ArrayList<>(text.words(key(set)));
        if (whole.remove(set.page().id())) {
            set.kinds().forEach(kind -> listed.add(kind.id()));
            text.setWords(key(set), whole);
        }
        (kinds.isEmpty() ? set.kinds() : kinds).forEach(kind -> listed.remove(kind.id()));
        text.setWords(KINDS, listed);
    }

    JComponent component() {
        return panel;
    }

    void show(@Nullable TableEntry shown) {
        entry = shown;
        if (shown == null) {
            rows.rows(List.of());
            return;
        }
        TableText text = new TableText(session.document().draft(), shown);
        kinds = Set.copyOf(text.words(KINDS));
        sets = Stream.concat(
                        text.words("rosters").stream().map(id -> new Page(Page.Sort.ROSTER, id)),
                        text.words("decks").stream().map(id -> new Page(Page.Sort.DECK, id)))
                .collect(Collectors.toSet());
        Predicate<String> wanted = RowOrder.matching(filter.getText());
        rows.rows(KindSet.all(session.module())
                .flatMap(set -> Stream.concat(
                        Stream.of(new Row(set, null)), set.kinds().stream().map(kind -> new Row(set, kind))))
                .filter(row -> !ticked.isSelected() || has(row))
                .filter(row -> filter.getText().isBlank()
                        || wanted.test(
                                row.kind() == null
                                        ? row.set().name()
                                        : row.kind().name() + " " + row.kind().id()))
                .toList());
    }

    private boolean has(Row row) {
        return sets.contains(row.set().page())
                || (row.kind() != null && kinds.contains(row.kind().id()));
    }

    private void tick(Row row, boolean on) {
        List<Kind> chosen = Stream.ofNullable(row.kind()).toList();
        if (entry != null) {
            session.perform(entry.edit(Form.change(entry.name()), text -> {
                if (on) {
                    give(text, row.set(), chosen);
                } else {
                    take(text, row.set(), chosen);
                }
            }));
        }
    }
}
