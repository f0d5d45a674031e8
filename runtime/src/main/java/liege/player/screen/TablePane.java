package liege.player.screen;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import liege.engine.View;
import liege.player.board.BattleView;
import liege.player.board.BoardView;
import liege.player.board.DialogPrompts;
import liege.player.board.FloatingLayer;
import liege.player.board.GameDisplay;
import liege.player.board.HoverPreview;
import liege.player.board.PickListener;
import liege.player.board.PieceSurface;
import liege.player.board.RevealPanel;
import liege.player.board.TrayRack;
import liege.player.freetable.FreeTableControls;
import liege.player.panel.ActionSearch;
import liege.player.panel.LogList;
import liege.player.panel.NoticePanel;
import liege.player.panel.OverlaySwitches;
import liege.player.panel.PromptBar;
import liege.player.panel.ReplayBar;
import liege.player.panel.ResultsPanel;
import liege.player.panel.SeatsPanel;
import liege.seat.ActionPicker;
import liege.seat.BotHint;
import liege.seat.Highlights;
import liege.seat.Hit;
import liege.seat.NarrowedActions;
import liege.seat.PartialAction;
import liege.seat.RecentEvents;
import liege.seat.TrayPlaces;
import liege.text.Words;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** All that a seat sees and touches: the prompt, the maps, the trays and the log. It knows views, and no game. */
public final class TablePane extends JPanel implements ActionPicker.Listener {
    private static final long serialVersionUID = 1L;

    /** The width of a panel that a window puts beside the table. */
    public static final int ASIDE = 250;

    private static final Words WORDS = Words.of(TablePane.class);

    private final transient GameDisplay kit;
    private final transient Consumer<String> act;
    private final transient List<PieceSurface> surfaces = new ArrayList<>();
    private final transient List<BoardView> boards = new ArrayList<>();
    private final transient ActionPicker choosing;
    private final FloatingLayer overlay;
    private final PromptBar prompt;
    private final NoticePanel notice = new NoticePanel();
    private final SeatsPanel standing;
    private final TrayRack trays;
    private final TrayRack hand;
    private final JScrollPane handPane;
    private final LogList log;
    private final transient ResultsPanel results;
    private final transient OverlaySwitches overlays;
    private final BattleView battle;
    private final transient HoverPreview preview;
    private final JLabel status = new JLabel();
    private final JPanel middle = new JPanel(new BorderLayout());
    private final JPanel side = new JPanel(new MigLayout("insets 0, gap 0, fillx, wrap, hidemode 3", "[fill]"));
    private final JPanel top = new JPanel(new BorderLayout());
    private final JMenu menu = new JMenu(WORDS.say("Table"));
    private final JPanel all;
    private final LayeredPair layers;
    private final ReplayBar replay;
    private transient @Nullable FreeTableControls free;
    private boolean following = true;
    private boolean handAside;
    private boolean handBare = true;
    private boolean advised;
    private transient @Nullable View view;
    private @Nullable String dropped;

    public TablePane(GameDisplay kit, List<String> people, JComponent undo, ReplayBar replay, Consumer<String> act) {
        this.kit = kit;
        this.act = act;
        this.replay = replay;
        menu.setName("table-menu");
        menu.setMnemonic(menu.getText().charAt(0));
        menu.setVisible(false);
        boolean mapless = kit.module().maps().isEmpty();
        kit.module().mapsInPlay().forEach(map -> boards.add(new BoardView(kit, map)));
        trays = new TrayRack(kit, "trays", WORDS.say("Trays"), mapless ? 190 : 106, mapless);
        hand = new TrayRack(kit, "hand", WORDS.say("Hand"), mapless ? 190 : 150, true);
        handPane = Widgets.scrolling(hand);
        handPane.setVisible(false);
        surfaces.addAll(boards);
        battle = new BattleView(kit);
        surfaces.addAll(List.of(battle, trays, hand));
        overlay = new FloatingLayer(kit);
        preview = new HoverPreview(overlay, route -> boards.forEach(board -> board.overlays.route(route)));
        status.setName("status");
        status.setVisible(false);
        prompt = new PromptBar(kit, undo, preview);
        standing = new SeatsPanel(kit, people);
        choosing = new ActionPicker(kit, surfaces, this);
        log = new LogList(kit, choosing::note, preview);
        results = new ResultsPanel(kit, preview);
        overlays = new OverlaySwitches(kit, tints -> boards.forEach(board -> board.overlays.tint(tints)));
        PickListener gestures = new PickListener(surfaces, choosing, overlay, preview);
        surfaces.forEach(gestures::attach);
        registerKeyboardAction(
                event -> {
                    if (choosing.lights().picks().isEmpty()) {
                        results.putAway();
                    }
                    gestures.cancel();
                    free().ifPresent(FreeTableControls::cancel);
                },
                KeyStroke.getKeyStroke("ESCAPE"),
                WHEN_IN_FOCUSED_WINDOW);

        JPanel table =
                new JPanel(new MigLayout("insets 0, gap 0, fill, wrap, hidemode 3", "[fill]", "[grow, fill][][]"));
        middle.add(mapless ? Widgets.scrolling(trays) : maps());
        table.add(new LayeredPair(corners(), middle), "w 0:0, h 0:0");
        table.add(battle, "w 0:0, h pref!");
        table.add(handPane, "h 0:pref:45%");

        side.add(standing, "wmin 0");
        if (!mapless) {
            side.add(Widgets.scrolling(trays), "h 0:pref:50%");
        }
        side.add(new JSeparator());
        JScrollPane logPane = Widgets.scrolling(log);
        logPane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                log.showLatest();
            }
        });
        side.add(logPane, "w 0:0, h 60:60, pushy, growy");
        all = new JPanel(
                new MigLayout("insets 0, gap 0, fill, hidemode 3", "[grow, fill][330!, fill]", "[][grow, fill][]"));
        top.add(prompt);
        all.add(top, "span, growx, wmin 0, wrap");
        all.add(new LayeredPair(notice, table), "w 0:0, h 0:0");
        all.add(side, "h 0:0, wrap");
        all.add(status, "span, growx, wmin 0, gap 14 14 5 6, wrap");
        all.add(replay, "span, growx");
        setLayout(new BorderLayout());
        layers = new LayeredPair(overlay, all);
        add(layers);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                sizeHand();
            }
        });
    }

    /** Shows a view. What has changed since {@code before}, an earlier view of the same seat, is acted out. */
    public void show(@Nullable View before, View now, boolean announce) {
        prompt.advise("");
        if (advised) {
            advised = false;
            choosing.note(List.of());
        }
        if (view != null && !Objects.equals(view.seat(), now.seat())) {
            // Neither a tooltip nor a screen reader may go on naming the last seat's pieces.
            surfaces.forEach(PieceSurface::hideCursor);
            ToolTipManager.sharedInstance().setEnabled(false);
            ToolTipManager.sharedInstance().setEnabled(true);
        }
        if (free == null && now.table() != null) {
            openFreeTable(now);
        }
        if (view == null) {
            turnToMainMap(now.scenario());
        }
        View last = view;
        view = now;
        preview.hide();
        battle.show(now);
        status.setText(String.join("   ·   ", now.display().status()));
        status.setToolTipText(status.getText());
        status.setVisible(!now.display().status().isEmpty());
        boards.forEach(board -> board.show(before, now, dropped));
        Map<Boolean, List<View.Place>> inHand = TrayPlaces.of(now, kit).stream()
                .collect(Collectors.partitioningBy(place -> place.role() == View.Role.HAND
                        && now.seat() != null
                        && now.seat().equals(place.owner())));
        List<View.Place> held = inHand.getOrDefault(true, List.of()).stream()
                .map(place -> TrayPlaces.titled(place, ""))
                .toList();
        // A hand that has been played out keeps its room, so that the map does not jump.
        String seat = now.seat();
        boolean playedOut = held.isEmpty()
                && seat != null
                && kit.module().table().maps().stream()
                        .noneMatch(mat -> mat.hand()
                                && (seat.equals(mat.owner())
                                        || kit.module().table().seesAll(seat)))
                && (handPane.isVisible()
                        || (now.table() != null && !kit.module().decks().isEmpty()));
        hand.show(
                now,
                playedOut ? List.of(TrayPlaces.titled(TrayPlaces.empty(seat + ".hand", View.Role.HAND), kit)) : held);
        handPane.setVisible(playedOut || !held.isEmpty());
        trays.show(now, inHand.getOrDefault(false, List.of()));
        standing.show(now);
        standing.setVisible(now.table() == null || now.table().assisted());
        log.show(now.log());
        results.show(now, replay.isVisible());
        overlays.show(now.display().overlays());
        choosing.offer(now);
        free().ifPresent(table -> table.show(now, replay.isVisible()));
        Highlights lit = choosing.lights();
        if (held.stream().anyMatch(place -> lit.isLit(new Hit(null, place.pieces(), null)))) {
            handAside = false;
        } else if (boards.stream()
                .anyMatch(board ->
                        BoardView.isLarge(board.map()) && !board.litFrames().isEmpty())) {
            handAside = true;
        }
        sizeHand();
        if (before == null || before.at() != now.at() || !announce) {
            prompt.refuse("");
            overlay.dismiss();
            dropped = null;
        }
        if (following
                && free().filter(table -> table.isByHand() && table.hand.isLive())
                        .isEmpty()) {
            // A battle view that comes or goes changes the room that the map has.
            validate();
            boards.stream().filter(BoardView::isShowing).forEach(board -> board.follow(last));
        }
        if (before != null && announce && now.display().stage() == null) {
            RecentEvents.reveal(before, now)
                    .ifPresent(line -> overlay.reveal(new RevealPanel(kit, line, now), scene(line)));
        }
    }

    /** The controls of the free table, once it has been open. */
    public Optional<FreeTableControls> free() {
        return Optional.ofNullable(free);
    }

    /** The free table's menu, which shows while that is open. */
    public JMenu menu() {
        return menu;
    }

    private void openFreeTable(View first) {
        FreeTableControls.Parts parts =
                new FreeTableControls.Parts(surfaces, boards, trays, prompt, preview, all, menu, choosing::cancel);
        middle.removeAll();
        if (!boards.isEmpty()) {
            side.remove(1);
        }
        FreeTableControls table = new FreeTableControls(kit, first, parts, act);
        free = table;
        middle.add(table.tabs.middle);
        side.add(
                table.tabs.side,
                Objects.requireNonNull(first.table()).assisted() ? "w 0:0, h 0:46%:46%" : "w 0:0, h 0:58%:58%",
                1);
        top.add(table.bar, BorderLayout.SOUTH);
        layers.add(table.marking, 0);
        layers.add(table.carrying, 0);
        validate();
        focusTable();
    }

    /** Shows a hint until the next view. */
    void advise(BotHint hint) {
        prompt.advise(hint.text());
        choosing.note(hint.places());
        advised = true;
    }

    public PromptBar prompt() {
        return prompt;
    }

    public NoticePanel notice() {
        return notice;
    }

    void turn(boolean turned) {
        boards.forEach(board -> board.turn(turned));
    }

    public void zoom(double factor) {
        boards.stream().filter(BoardView::isShowing).forEach(board -> board.zoom(factor));
    }

    public void setFollowing(boolean now) {
        following = now;
    }

    public void focusTable() {
        surfaces.stream().filter(PieceSurface::isShowing).findFirst().ifPresent(PieceSurface::requestFocusInWindow);
    }

    public void searchActions() {
        if (view != null && !view.actions().isEmpty()) {
            new ActionSearch(kit.names(), view).ask(this).ifPresent(offer -> take(offer, this));
        }
    }

    /** Where a place is in this component; with a kind, where a piece of that kind lies in it. */
    public Optional<Rectangle> find(String place, @Nullable String kind) {
        return surfaces.stream()
                .filter(PieceSurface::isShowing)
                .flatMap(surface -> surface.find(place, kind).stream()
                        .map(target -> SwingUtilities.convertRectangle(
                                surface, target.frame().getBounds(), this)))
                .findFirst();
    }

    public Optional<View> view() {
        return Optional.ofNullable(view);
    }

    @Override
    public void narrowed(NarrowedActions now) {
        prompt.offer(now, this::take);
        free().ifPresent(FreeTableControls::hint);
        if (!now.picks().isEmpty()) {
            prompt.refuse("");
        }
    }

    @Override
    public void chose(String action) {
        dropped = overlay.carried();
        results.putAway();
        act.accept(action);
    }

    /** What floats in the corners of the map, and lets the mouse through everywhere else. */
    private JComponent corners() {
        JPanel layer = new JPanel(new MigLayout("insets 8, fill, hidemode 2", "[left][right]", "[fill]")) {
            @Override
            public boolean contains(int x, int y) {
                return Stream.of(getComponents())
                        .anyMatch(part -> part.isVisible() && part.getBounds().contains(x, y));
            }
        };
        layer.setOpaque(false);
        layer.add(overlays.panel(), "bottom, growy 0");
        layer.add(results.panel(), "top, growy 0, h 0:pref:pref");
        return layer;
    }

    /** The area in which a line of the log took place, or else the upper right of the table. */
    private Rectangle scene(View.Line line) {
        return line.spaces().stream()
                .reduce((first, last) -> last)
                .flatMap(place -> find(place, null))
                .map(area -> new Rectangle(area.x, area.y - area.height / 4, area.width, area.height * 3 / 2))
                .orElse(new Rectangle(getWidth() - UIScale.scale(500), prompt.getHeight(), 0, 0));
    }

    /** The cards grow with the window, and shrink while the play is on a map that needs the room. */
    private void sizeHand() {
        if (!boards.isEmpty()) {
            // Once a hand has had cards it keeps its room, so that the map does not jump with each of them.
            handBare &= view == null
                    || (view.table() != null
                            && view.places().stream()
                                    .noneMatch(place -> place.role() == View.Role.HAND
                                            && !place.pieces().isEmpty()));
            hand.setCardHeight(
                    handBare
                            ? 8
                            : handAside ? 72 : Math.max(110, Math.min(260, UIScale.unscale(getHeight()) * 19 / 100)));
        }
    }

    private void turnToMainMap(String scenario) {
        if (boards.size() > 1 && boards.get(0).getParent() instanceof JTabbedPane tabs) {
            kit.module()
                    .mainMap(scenario)
                    .map(kit.module().mapsInPlay()::indexOf)
                    .ifPresent(tabs::setSelectedIndex);
        }
    }

    private JComponent maps() {
        if (boards.size() == 1) {
            return boards.get(0);
        }
        JTabbedPane tabs = Theme.tabs();
        tabs.setName("maps");
        boards.forEach(board -> tabs.addTab(board.getAccessibleContext().getAccessibleName(), board));
        return tabs;
    }

    private void take(PartialAction offer, Component near) {
        choosing.take(offer, new DialogPrompts(near, kit.names()));
    }
}
