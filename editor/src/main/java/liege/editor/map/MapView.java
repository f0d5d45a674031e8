package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.ButtonGroup;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import liege.editor.document.EarlyParse;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.model.GameMap;
import liege.model.Source;
import liege.model.Space;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A map's page: the tools, the options of the one in hand, and the canvas. */
public final class MapView implements PageView {
    private final EditorSession session;
    private final MapCanvas canvas;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JPanel options = new JPanel(new MigLayout("insets 0"));
    private final Map<MapTool, JToggleButton> buttons = new LinkedHashMap<>();
    private final MapBar below;
    private final EarlyParse readying;
    private final GraphTool asking;
    private MapTool tool;

    /** The image that the view was last fitted to. */
    private @Nullable String scan;

    public MapView(EditorSession session, GameMap map) {
        this.session = session;
        scan = map.image();
        canvas = new MapCanvas(session, map);
        asking = new GraphTool(canvas);
        List<MapTool> tools = List.of(
                new SelectTool(canvas),
                new AddSpaceTool(canvas),
                new ConnectTool(canvas),
                new BrushTool(canvas),
                new FortressTool(canvas),
                new AreaTool(canvas),
                new PanelTool(canvas),
                new GridTool(canvas),
                new DeleteTool(canvas),
                asking);
        tool = tools.get(0);
        JToolBar bar = new JToolBar();
        ButtonGroup one = new ButtonGroup();
        tools.forEach(each -> one.add((AbstractButton) bar.add(button(each))));
        bar.addSeparator();
        below = new MapBar(canvas);
        readying = new EarlyParse(session.document().draft());
        canvas.setTransferHandler(TraceImage.drops(canvas));
        // One height for every tool's options, so that the map does not jump.
        JPanel top = new JPanel(new MigLayout("insets 0 2 0 2, gap 0, fillx", "[][0:0,grow,fill]", "[38!]"));
        top.add(bar);
        top.add(options, "wmin 0");
        top.add(asking.panel(), "south, hidemode 3, wmin 0");
        panel.add(below.component(), BorderLayout.SOUTH);
        panel.add(top, BorderLayout.NORTH);
        panel.add(canvas);
        new CanvasMouse(canvas, () -> tool).install();
        new CanvasKeys(canvas, () -> tool).install();
        pick(tool);
    }

    public MapCanvas canvas() {
        return canvas;
    }

    /** The commands that pick each tool, and those of the strip below the map. */
    public List<MenuCommand> commands() {
        return Stream.concat(
                        buttons.keySet().stream()
                                .map(each -> new MenuCommand(
                                                each.label().id(), each.label().name(), () -> pick(each))
                                        .key(each.label().key(), 0)),
                        below.commands().stream())
                .toList();
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        buttons.keySet().forEach(MapTool::refresh);
        if (!Objects.equals(scan, canvas.map().image())) {
            scan = canvas.map().image();
            canvas.fit();
        }
        if (canvas.hasPainted()) {
            readying.ready(canvas.map().source().file());
        }
        canvas.getAccessibleContext()
                .setAccessibleDescription(
                        canvas.selected().stream().limit(10).map(Space::name).collect(Collectors.joining(", ")));
        session.hint(
                canvas.map().spaces().isEmpty() && tool instanceof SelectTool
                        ? say(
                                "This map has no spaces yet. Press A and click to add one, or drop a scanned image here to trace over it.")
                        : tool.label().hint());
        canvas.repaint();
    }

    @Override
    public void reveal(Source place) {
        canvas.selected().stream()
                .findFirst()
                .or(() -> session.selection()
                        .connectionOn(canvas.map())
                        .flatMap(connection -> canvas.shapes().space(connection.from())))
                .ifPresent(canvas::bringIntoView);
        focus();
    }

    @Override
    public void focus() {
        canvas.requestFocusInWindow();
    }

    private JToggleButton button(MapTool each) {
        MapTool.Label label = each.label();
        JToggleButton button = Widgets.named(new JToggleButton(label.glyph()), "tool-" + label.id(), label.name());
        button.setToolTipText(label.name() + " (" + label.key() + ")");
        button.addActionListener(event -> pick(each));
        Widgets.onKey(panel, JComponent.WHEN_IN_FOCUSED_WINDOW, KeyStroke.getKeyStroke((int) label.key(), 0), () -> {
            Component focused = session.window().getFocusOwner();
            if (!(focused instanceof JTextComponent || focused instanceof JComboBox)) {
                pick(each);
            }
        });
        buttons.put(each, button);
        return button;
    }

    private void pick(MapTool picked) {
        tool.cancel();
        tool = picked;
        asking.panel().setVisible(picked == asking);
        canvas.snap().release();
        buttons.forEach((each, button) -> button.setSelected(each == picked));
        options.removeAll();
        options.add(Widgets.heading(picked.label().name(), "semibold"), "gapleft 4, gapright 8");
        picked.options().ifPresent(controls -> {
            SwingUtilities.updateComponentTreeUI(controls);
            options.add(controls);
        });
        options.revalidate();
        options.repaint();
        session.tell("");
        focus();
    }
}
