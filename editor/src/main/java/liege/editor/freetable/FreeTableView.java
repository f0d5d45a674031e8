package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import liege.editor.document.Page;
import liege.editor.form.KeyControl;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.model.Automation.Reaction;
import liege.model.Automation.TableValue;
import liege.model.Deck;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Seat;
import liege.model.Source;
import liege.model.Table;
import liege.model.Track;
import liege.model.Trait;
import liege.ui.Dialogs;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A page of the free table: its entries, over a closer look at the selected one. */
public final class FreeTableView implements PageView {
    private static final int TURNS_SHOWN = 3;

    private final EditorSession session;
    private final TablePart part;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final EntryList list;
    private @Nullable JSplitPane split;
    private final @Nullable JComponent detail;
    private final Consumer<TableEntry> showDetail;
    private @Nullable Module listed;
    private List<EntryList.Row> rows = List.of();
    private List<?> shown = List.of();

    public FreeTableView(EditorSession session, TablePart part) {
        this.session = session;
        this.part = part;
        list = new EntryList(session, "table-" + part.key(), part.title(), columns(), this::add);
        switch (part) {
            case TRAITS -> {
                TraitTabs tabs = new TraitTabs(session);
                detail = tabs.component();
                showDetail = entry -> tabs.show(entry.trait(session.module()).orElseThrow(), entry);
            }
            case PALETTE, AREAS -> {
                MemberChecklist members = new MemberChecklist(session);
                detail = members.component();
                showDetail = members::show;
            }
            case DECKS -> {
                PilesCanvas canvas = new PilesCanvas(session);
                detail = canvas;
                showDetail = canvas::show;
            }
            case CHARTS -> {
                ChartPreview preview = new ChartPreview(session);
                detail = preview;
                showDetail = preview::show;
            }
            default -> {
                detail = null;
                showDetail = entry -> {};
            }
        }
        JComponent[] tools = part.adding().stream()
                .map(title -> Widgets.button("add-entry", title + "…", this::add))
                .toArray(JComponent[]::new);
        panel.add(Widgets.header(part.title(), part.purpose(), tools), BorderLayout.NORTH);
        list.component().setPreferredSize(UIScale.scale(new Dimension(200, 100)));
        panel.add(list.component());
    }

    /** The list has the page to itself until there is something to show below it. */
    private void arrange(@Nullable JComponent below) {
        if (below != null && split == null) {
            below.setPreferredSize(UIScale.scale(new Dimension(200, 200)));
            split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, list.component(), below);
            split.setResizeWeight(0.25);
            panel.add(split);
        } else if (below == null && split != null) {
            panel.remove(split);
            split = null;
            panel.add(list.component());
        }
        panel.revalidate();
        panel.repaint();
    }

    private List<String> columns() {
        return switch (part) {
            case TRAITS -> List.of(say("Given to"), say("Commands"));
            case BUTTONS -> List.of(say("Key"));
            case VALUES -> List.of(say("Starts at"));
            case REACTIONS -> List.of(say("At"));
            case DECKS -> List.of(say("Cards"), say("Lies on"));
            case MAPS -> List.of(say("Seen by"), say("Pieces snap"));
            case SEATS -> List.of(say("May stay empty"), say("Sees all"));
            case AREAS -> List.of(say("Pieces and cards"));
            case PALETTE -> List.of(say("Unlimited"), say("Pieces and cards"));
            case DICE -> List.of(say("Key"), say("Dice"));
            case COUNTERS -> List.of(say("One for each seat"), say("Values"));
            case TURN -> List.of(say("Turns"), say("Phases"));
            case CHARTS -> List.of(say("Image"), say("Text"));
        };
    }

    private List<String> cells(Module module, TableEntry entry, Map<String, String> kinds) {
        Table table = module.table();
        return switch (part) {
            case TRAITS -> {
                Trait trait = TableForms.find(table.traits(), Trait::id, entry);
                yield List.of(
                        trait.kinds().size() == 1
                                ? kinds.getOrDefault(trait.kinds().get(0), "")
                                : say("{0} kinds", trait.kinds().size()),
                        TableForms.some(trait.commands().stream()
                                .map(Trait.Command::name)
                                .toList()));
            }
            case DECKS ->
                List.of(
                        String.valueOf(TableForms.find(module.decks(), Deck::id, entry).cards().stream()
                                .mapToLong(Kind::count)
                                .sum()),
                        table.pile(entry.id())
                                .map(Table.Pile::map)
                                .flatMap(id -> new Page(Page.Sort.MAP, id).map(module))
                                .map(GameMap::name)
                                .orElse(say("Beside the table")));
            case MAPS ->
                List.of(
                        module.seats().stream()
                                .filter(seat -> table.mat(entry.id())
                                        .map(Table.Mat::owner)
                                        .equals(Optional.of(seat.id())))
                                .map(Seat::name)
                                .findFirst()
                                .orElse(say("Everybody")),
                        yesOrNo(table.mat(entry.id()).map(Table.Mat::snap).orElse(true)));
            case SEATS -> List.of(yesOrNo(table.isOptional(entry.id())), yesOrNo(table.seesAll(entry.id())));
            case AREAS ->
                List.of(TableForms.some(TableForms.find(table.areas(), Table.Reach::id, entry).kinds().stream()
                        .map(id -> kinds.getOrDefault(id, id))
                        .toList()));
            case PALETTE -> {
                Table.Page page = TableForms.find(table.palette(), Table.Page::id, entry);
                yield List.of(
                        yesOrNo(page.unlimited()),
                        TableForms.some(page.kinds().stream()
                                .map(id -> kinds.getOrDefault(id, id))
                                .toList()));
            }
            case DICE -> {
                Table.Dice dice = TableForms.find(table.dice(), Table.Dice::id, entry);
                yield List.of(
                        KeyControl.shown(dice.key()),
                        dice.faces().isEmpty()
                                ? dice.count() + "d" + dice.sides() + (dice.plus() > 0 ? "+" : "")
                                        + (dice.plus() == 0 ? "" : String.valueOf(dice.plus()))
                                : dice.count() + " × " + names(dice.faces()));
            }
            case BUTTONS ->
                List.of(KeyControl.shown(TableForms.find(table.script().buttons(), Trait.Command::id, entry)
                        .key()));
            case VALUES ->
                List.of(TableForms.find(table.script().values(), TableValue::name, entry)
                        .start());
            case REACTIONS ->
                List.of(
                        TableForms.find(table.script().reactions(), Reaction::id, entry)
                                                .timing()
                                        == Reaction.Timing.START
                                ? say("The start")
                                : say("A move of the turn marker"));
            case COUNTERS -> {
                Track counter = TableForms.find(table.counters(), Track::id, entry);
                yield List.of(yesOrNo(counter.perSeat()), say("{0} to {1}", counter.min(), counter.max()));
            }
            case TURN -> {
                Table.Turn turn = TableForms.turn(table);
                List<String> turns = turn.labels().isEmpty()
                        ? IntStream.range(0, TURNS_SHOWN)
                                .mapToObj(i -> String.valueOf(turn.first() + i))
                                .toList()
                        : turn.labels().stream().limit(TURNS_SHOWN).toList();
                yield List.of(String.join(", ", turns) + "…", String.join(", ", turn.phases()));
            }
            case CHARTS -> {
                Table.Chart chart = TableForms.find(table.charts(), Table.Chart::id, entry);
                yield List.of(
                        Objects.toString(chart.art(), ""),
                        chart.text().lines().findFirst().orElse(""));
            }
        };
    }

    private static String yesOrNo(boolean flag) {
        return flag ? say("Yes") : say("No");
    }

    static String names(List<Trait.Level> levels) {
        return TableForms.some(levels.stream()
                .map(level -> level.name().isEmpty() ? Objects.toString(level.art(), "–") : level.name())
                .toList());
    }

    private void add() {
        session.finishTyping();
        part.adding()
                .flatMap(title -> Dialogs.name(session.window(), title, ""))
                .ifPresent(name -> part.add(session, name, Map.of()));
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        Module module = session.module();
        if (module != listed) {
            listed = module;
            shown = List.of();
            Map<String, String> kinds = new HashMap<>();
            module.kinds().forEach(kind -> kinds.put(kind.id(), kind.name()));
            rows = part.entries(module).stream()
                    .map(entry -> new EntryList.Row(entry, false, cells(module, entry, kinds)))
                    .toList();
        }
        List<?> now = List.of(session.selection(), session.document().revision(), session.art());
        if (!now.equals(shown)) {
            shown = now;
            Optional<TableEntry> entry = TableEntry.shown(session);
            arrange(entry.isPresent() ? detail : null);
            list.show(rows, entry.map(TableEntry::path).orElse(List.of()));
            entry.ifPresent(showDetail);
        }
        session.hint(
                part.adding().isPresent()
                        ? say("Select a row to change it on the right. Insert adds one, and Delete deletes it.")
                        : say("Select a row to change it on the right."));
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        list.focus();
    }
}
