package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JToolBar;
import javax.swing.ListSelectionModel;
import liege.editor.document.KindSet;
import liege.editor.document.Page;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.editor.widget.EditorIcon;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Source;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** A layout's page: its elements in the order they are drawn, and the drawing, filled in from a piece or a card. */
public final class LayoutView implements PageView {
    private static final int MOST_SAMPLES = 500;
    private static final double LARGEST_COUNTER = 35 * Layout.MILLIMETRE;

    private final EditorSession session;
    private final Page page;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JList<String> list = Widgets.named(new JList<>(), "elements", say("Elements"));
    private final Picker samples = new Picker("sample", say("Show it for"));
    private final LayoutCanvas canvas;
    private final List<MenuCommand> onSelection = new ArrayList<>();
    private List<PieceLook> looks = List.of();
    private Selection followed = Selection.NOTHING;
    private boolean syncing;

    public LayoutView(EditorSession session, Page page) {
        this.session = session;
        this.page = page;
        canvas = new LayoutCanvas(session, file());
        list.setFixedCellHeight(UIScale.scale(22));
        list.setFixedCellWidth(1);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addListSelectionListener(event -> {
            if (!syncing && list.getSelectedIndex() >= 0) {
                session.select(LayoutFile.selection(list.getSelectedIndex()));
            }
        });
        samples.addActionListener(event -> session.changed());
        JToolBar top = new JToolBar();
        LayoutFile.SORTS.forEach(sort -> top.add(new MenuCommand(
                        "add-" + sort, LayoutForms.title(sort), () -> add(LayoutTemplates.element(sort, file())))
                .icon(EditorIcon.ADD)
                .button(true)));
        MenuCommand delete = onItem(
                "delete-element", say("Delete"), item -> session.deletions().selection());
        top.addSeparator();
        top.add(aligning());
        Stream.of(list, canvas).forEach(part -> Widgets.onDelete(part, delete::run));
        JToolBar order = new JToolBar();
        order.add(onItem("element-back", say("Backward"), item -> shift(item.index(), -1))
                .button(true));
        order.add(onItem("element-forward", say("Forward"), item -> shift(item.index(), 1))
                .button(true));
        order.add(onItem("duplicate-element", say("Duplicate"), item -> add(item.keys()))
                .icon(EditorIcon.DECK)
                .button(false));
        order.add(delete.icon(EditorIcon.DELETE).button(false));
        JPanel side = new JPanel(new BorderLayout());
        side.add(Widgets.scrollingBothWays(list));
        side.add(order, BorderLayout.SOUTH);
        side.setPreferredSize(new Dimension(Math.max(order.getPreferredSize().width, UIScale.scale(200)), 0));
        JPanel below = new JPanel(new MigLayout("insets 4 8 4 8", "[][0:260:360,fill]"));
        below.add(new JLabel(say("Show it for")));
        below.add(samples, "wmin 0");
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(canvas);
        middle.add(below, BorderLayout.SOUTH);
        panel.add(top, BorderLayout.NORTH);
        panel.add(side, BorderLayout.WEST);
        panel.add(middle);
    }

    private LayoutFile file() {
        return LayoutFile.open(session, page).orElseThrow();
    }

    private MenuCommand onItem(String id, String title, Consumer<LayoutFile.Item> work) {
        MenuCommand command = new MenuCommand(id, title, () -> {
            session.finishTyping();
            file().selected(session.selection()).ifPresent(work);
        });
        onSelection.add(command);
        return command;
    }

    /** A menu that puts the selected element against a side of the safe margin, or in the middle. */
    private JButton aligning() {
        JPopupMenu menu = new JPopupMenu();
        List<String> titles =
                List.of(say("Left"), say("Centre"), say("Right"), say("Top"), say("Middle"), say("Bottom"));
        IntStream.range(0, titles.size())
                .forEach(way -> menu.add(onItem("align-" + way, titles.get(way), item -> {
                            Function<Rectangle2D, List<Double>> edges =
                                    way < 3 ? LayoutGuides::across : LayoutGuides::down;
                            Rectangle2D area = file().area(item);
                            double by = edges.apply(file().safe()).get(way % 3)
                                    - edges.apply(item.outline(area).getBounds2D())
                                            .get(way % 3);
                            area.setRect(
                                    area.getX() + (way < 3 ? by : 0),
                                    area.getY() + (way < 3 ? 0 : by),
                                    area.getWidth(),
                                    area.getHeight());
                            session.perform(file().place(item, area));
                        })
                        .item()));
        JButton button = onItem("align", say("Align") + " ▾", item -> {}).button(true);
        button.addActionListener(event -> menu.show(button, 0, button.getHeight()));
        return button;
    }

    private void add(Map<?, ?> keys) {
        session.finishTyping();
        if (session.perform(file().add(keys))) {
            session.select(LayoutFile.selection(file().items().size() - 1));
            focus();
        }
    }

    private void shift(int index, int by) {
        if (index + by >= 0
                && index + by < file().items().size()
                && session.perform(file().swap(Math.min(index, index + by)))) {
            session.select(LayoutFile.selection(index + by));
        }
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        LayoutFile file = file();
        List<LayoutFile.Item> items = file.items();
        Optional<LayoutFile.Item> selected = file.selected(session.selection());
        PiecePainter painter = session.painter(session.module());
        syncing = true;
        list.setListData(items.stream().map(LayoutForms::summary).toArray(String[]::new));
        selected.ifPresent(item -> list.setSelectedIndex(item.index()));
        syncing = false;
        offerSamples();
        if (!session.selection().equals(followed)) {
            followed = session.selection();
            list.ensureIndexIsVisible(list.getSelectedIndex());
            // An element that is picked in the list should be seen, so the sample changes to one that has it.
            selected.flatMap(item -> file.element(item, items.size()))
                    .filter(element -> !painter.shows(sample(), element))
                    .flatMap(element -> looks.stream()
                            .filter(look -> painter.shows(look, element))
                            .findFirst())
                    .ifPresent(look -> samples.choose(look.toString()));
        }
        canvas.show(file, painter, sample());
        onSelection.forEach(command -> command.setEnabled(selected.isPresent()));
        session.hint(
                items.isEmpty()
                        ? say("This layout is empty. Add a rectangle and a text with the buttons above.")
                        : say(
                                "Drag an element or its handles. It clings to the others and to the guides, but not with Alt. The arrows nudge it."));
    }

    private PieceLook sample() {
        return looks.isEmpty() ? PieceLook.back("", null) : looks.get(samples.getSelectedIndex());
    }

    /** What the layout draws; while it draws nothing yet, anything, and first what is of its size. */
    private void offerSamples() {
        Module module = session.module();
        Map<PieceLook, String> users = new LinkedHashMap<>();
        Map<PieceLook, String> others = new LinkedHashMap<>();
        boolean large = Math.min(file().layout().width(), file().layout().height()) > LARGEST_COUNTER;
        KindSet.all(module)
                .sorted(Comparator.comparing(set -> set.isDeck() != large))
                .forEach(set -> {
                    String owner = set.owners().stream().findFirst().orElse(null);
                    if (page.id().equals(set.back(module))) {
                        users.put(PieceLook.back(set.page().id(), owner), say("The back of {0}", set.name()));
                    }
                    set.kinds()
                            .forEach(kind -> kind.faces()
                                    .forEach(face -> (page.id().equals(face.layout()) ? users : others)
                                            .put(
                                                    new PieceLook(set.page().id(), owner, kind.id(), face.id()),
                                                    session.words().text(kind.name())
                                                            + (kind.faces().size() == 1
                                                                    ? ""
                                                                    : " (" + face.id() + ")"))));
                });
        Map<PieceLook, String> offered = users.isEmpty() ? others : users;
        looks = offered.keySet().stream().limit(MOST_SAMPLES).toList();
        samples.offer(looks.stream()
                .map(look -> new PickerOption(look.toString(), String.valueOf(offered.get(look))))
                .toList());
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        canvas.requestFocusInWindow();
    }
}
