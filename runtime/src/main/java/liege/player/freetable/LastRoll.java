package liege.player.freetable;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.Timer;
import liege.engine.Tabletop;
import liege.model.Table;
import liege.model.Trait;
import liege.player.board.DiePainter;
import liege.player.board.GameDisplay;
import liege.seat.Highlights;
import liege.text.Words;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The latest roll: who made it, its dice and their total. A new one lights up for a moment. */
final class LastRoll extends JLabel implements Icon {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(LastRoll.class);
    private static final int SIDE = DiePainter.SIDE;
    private static final int MOST_DRAWN = 8;

    private final transient GameDisplay kit;
    private final Timer fresh = new Timer(900, event -> repaint());
    private transient Tabletop.@Nullable Roll roll;
    private transient List<Trait.Level> faces = List.of();
    private boolean pips;

    LastRoll(GameDisplay kit) {
        this.kit = kit;
        setName("last-roll");
        fresh.setRepeats(false);
        Widgets.styled(this, "font: bold; iconTextGap: 6");
    }

    void show(Tabletop.@Nullable Roll now) {
        if (Objects.equals(now, roll)) {
            return;
        }
        roll = now;
        setIcon(null);
        setText("");
        if (now == null) {
            return;
        }
        Optional<Table.Dice> dice = kit.module().table().dice().stream()
                .filter(each -> each.id().equals(now.dice()))
                .findFirst();
        faces = dice.map(Table.Dice::faces).orElse(List.of());
        pips = dice.map(each -> each.sides() == 6).orElse(now.dice().matches("(?i)\\d*d6([-+].*)?"));
        String all = now.faces().stream().map(this::name).collect(Collectors.joining(", "));
        boolean summed = faces.isEmpty()
                && dice.map(Table.Dice::total).orElse(true)
                && (now.faces().size() > 1 || !now.faces().contains(now.total()));
        setText(summed ? "= " + now.total() : !faces.isEmpty() || now.faces().size() > MOST_DRAWN ? all : "");
        setToolTipText(WORDS.say(
                "{0} rolled {1}: {2}",
                kit.names().seat(now.seat()),
                dice.map(each -> kit.names().text(each.name())).orElse(now.dice()),
                summed ? all + " " + getText() : all));
        getAccessibleContext().setAccessibleName(getToolTipText());
        setIcon(this);
        fresh.restart();
    }

    private Optional<Trait.Level> face(int number) {
        return number >= 1 && number <= faces.size() ? Optional.of(faces.get(number - 1)) : Optional.empty();
    }

    private String name(int number) {
        return face(number)
                .map(face -> kit.names().text(face.name()))
                .filter(name -> !name.isBlank())
                .orElse(String.valueOf(number));
    }

    /** Dice whose faces are only words are not drawn. */
    private List<Integer> drawn() {
        return roll == null
                ? List.of()
                : roll.faces().stream()
                        .filter(number ->
                                face(number).filter(face -> face.art() == null).isEmpty())
                        .limit(MOST_DRAWN)
                        .toList();
    }

    @Override
    public void paintIcon(Component owner, Graphics surface, int x, int y) {
        if (roll == null) {
            return;
        }
        Graphics2D g = Widgets.smooth(surface);
        g.translate(x, y);
        UIScale.scaleGraphics(g);
        if (fresh.isRunning()) {
            g.setColor(Highlights.LIT);
            g.fill(new Ellipse2D.Double(0, 2, 22, 22));
        }
        kit.pieces().paintToken(g, roll.seat(), new Rectangle2D.Double(2.5, 4.5, 17, 17));
        g.translate(-4, 0);
        for (int number : drawn()) {
            g.translate(SIDE + 3, 0);
            die(g, number);
        }
        g.dispose();
    }

    private void die(Graphics2D g, int number) {
        Rectangle2D outline = DiePainter.blank(g, fresh.isRunning() ? Highlights.LIT : DiePainter.PAPER);
        String art = face(number).map(Trait.Level::art).orElse(null);
        if (art != null) {
            kit.art().fit(g, art, outline);
        } else {
            DiePainter.face(g, number, pips);
        }
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(23 + drawn().size() * (SIDE + 3));
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(SIDE);
    }
}
