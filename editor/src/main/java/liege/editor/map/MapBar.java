package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import liege.editor.widget.EditorIcon;
import liege.table.MapPainter;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The strip below a map: search, snapping, arranging, layers and the view. */
final class MapBar {
    private final MapCanvas canvas;
    private final JPanel panel = new JPanel(new MigLayout("insets 3 6 3 2, gap 4, fillx", "[60:180:220,fill][]push[]"));
    private final List<MenuCommand> commands = new ArrayList<>();
    private final Map<MenuCommand, BooleanSupplier> switches = new LinkedHashMap<>();

    MapBar(MapCanvas canvas) {
        this.canvas = canvas;
        MapSearch search = new MapSearch(canvas);
        MapCommands arranging = new MapCommands(canvas);
        MenuCommand trace = new MenuCommand(
                        "trace", say("Trace over an image…"), () -> TraceImage.choose(canvas.session(), canvas.map()))
                .icon(EditorIcon.SCAN);
        MenuCommand find =
                new MenuCommand("find-spaces", say("Find spaces"), search::focus).key(KeyEvent.VK_F, Theme.menuKey());
        Widgets.onKey(
                panel,
                JComponent.WHEN_IN_FOCUSED_WINDOW,
                KeyStroke.getKeyStroke(KeyEvent.VK_F, Theme.menuKey()),
                find::run);
        Stream.of(MapPainter.Layer.values())
                .forEach(layer -> switches.put(
                        new MenuCommand(
                                "layer-" + layer.name().toLowerCase(Locale.ROOT),
                                title(layer),
                                () -> canvas.show(layer, !canvas.shows(layer))),
                        () -> canvas.shows(layer)));
        CanvasMinimap minimap = canvas.minimap();
        switches.put(
                new MenuCommand("layer-minimap", say("Show the minimap"), () -> minimap.want(!minimap.isWanted())),
                minimap::isWanted);
        commands.addAll(List.of(trace, find));
        commands.addAll(arranging.all());
        commands.addAll(switches.keySet());
        JToolBar end = new JToolBar();
        end.add(trace.button(false));
        end.add(opener("arrange", say("Arrange"), EditorIcon.ARRANGE, arranging::menu));
        end.add(opener("layers", say("Layers"), EditorIcon.LAYERS, this::layers));
        end.add(new MenuCommand("fit", say("Fit the map"), canvas::fit)
                .key(KeyEvent.VK_0, Theme.menuKey())
                .icon(EditorIcon.FIT)
                .button(false));
        panel.add(search.control());
        panel.add(canvas.snap().control(), "wmin 60");
        panel.add(end);
        canvas.setComponentPopupMenu(arranging.menu());
    }

    JComponent component() {
        return panel;
    }

    List<MenuCommand> commands() {
        return commands;
    }

    private static JButton opener(String id, String title, EditorIcon glyph, Supplier<JPopupMenu> menus) {
        JButton button = Widgets.named(new JButton(title, glyph), id, title);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> {
            JPopupMenu menu = menus.get();
            menu.show(button, 0, -menu.getPreferredSize().height);
        });
        return button;
    }

    private JPopupMenu layers() {
        JPopupMenu menu = new JPopupMenu();
        switches.forEach((command, shown) -> {
            JCheckBoxMenuItem item = new JCheckBoxMenuItem(command.title(), shown.getAsBoolean());
            item.setName(command.id());
            item.addActionListener(event -> {
                command.run();
                canvas.requestFocusInWindow();
            });
            menu.add(item);
        });
        return menu;
    }

    private static String title(MapPainter.Layer layer) {
        return switch (layer) {
            case IMAGE -> say("Show the image");
            case BRIGHT_IMAGE -> say("Show the image at full strength");
            case REGIONS -> say("Show regions");
            case CONNECTIONS -> say("Show connections");
            case SPACES -> say("Show spaces");
            case NAMES -> say("Show names");
            case PANELS -> say("Show boxes, tracks and inscriptions");
        };
    }
}
