package liege.player.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.font.TextAttribute;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.UIManager;
import liege.engine.LineDetail;
import liege.engine.View;
import liege.player.board.DiePainter;
import liege.player.board.GameDisplay;
import liege.seat.FoldedLog;
import liege.seat.RulebookHtml;
import liege.table.Colours;
import liege.table.PieceLook;
import liege.ui.Widgets;

/** One line of the log at a given width: its headings' colours, its words, its dice, its parts and the pieces shown. */
final class LogLinePanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int PAD = 3;
    private static final int INDENT = 9;
    private static final int THUMBNAIL = 30;
    private static final int MOST_THUMBNAILS = 3;
    private static final int MOST_DICE = 60;
    private static final int MOST_PARTS = 20;

    private final transient GameDisplay kit;
    private final transient FoldedLog.Row row;
    private final transient LineDetail detail;
    private final transient List<View.Piece> shown;
    private final transient List<String> text;
    private final transient List<String> parts = new ArrayList<>();
    private final transient List<Die> dice = new ArrayList<>();
    private final int left;
    private final int pitch;
    private int diceHeight;

    /** A die, and where it lies among the others. */
    private record Die(LineDetail.Dice roll, int index, int x, int y) {}

    LogLinePanel(GameDisplay kit, FoldedLog.Row row, int width, int dieSide) {
        this.kit = kit;
        this.row = row;
        View.Line line = row.line();
        detail = line.detail();
        setFont(getFont().deriveFont(detail.heading() ? Font.BOLD : Font.PLAIN));
        FontMetrics font = getFontMetrics(getFont());
        shown = line.shown().stream().limit(MOST_THUMBNAILS).toList();
        left = margin(row);
        int room = width - left - UIScale.scale(10 + shown.size() * (THUMBNAIL + 2));
        text = Widgets.wrap(line.text(), font, room);
        pitch = UIScale.scale(dieSide + 3);
        layDice(room);
        detail.parts().stream()
                .limit(row.open() ? MOST_PARTS : 0)
                .forEach(part -> parts.addAll(Widgets.wrap(part.signed() + " " + part.name(), font, room)));
        int height = Math.max(
                (text.size() + parts.size()) * font.getHeight() + diceHeight,
                shown.isEmpty() ? 0 : UIScale.scale(THUMBNAIL));
        setPreferredSize(new Dimension(width, height + 2 * UIScale.scale(PAD)));
        getAccessibleContext().setAccessibleName(detail.after(line.text()));
    }

    /** Where a row's words begin. */
    static int margin(FoldedLog.Row row) {
        return UIScale.scale(
                18 + row.seats().size() * INDENT + (row.line().detail().seat() == null ? 0 : 19));
    }

    /** Each side's dice stand together, after its sign if several sides rolled. */
    private void layDice(int room) {
        int x = 0;
        int y = UIScale.scale(2);
        for (LineDetail.Dice roll : detail.dice()) {
            int first = detail.dice().size() > 1 && roll.seat() != null ? -1 : 0;
            for (int index = first; index < roll.faces().size() && dice.size() < MOST_DICE; index++) {
                int needed = index == first ? roll.faces().size() - first : 1;
                if (x > 0 && x + needed * pitch > room) {
                    x = 0;
                    y += pitch;
                }
                dice.add(new Die(roll, index, x, y));
                x += pitch;
                diceHeight = y + pitch;
            }
            x += pitch / 3;
        }
    }

    @Override
    protected void paintComponent(Graphics surface) {
        super.paintComponent(surface);
        Graphics2D g = Widgets.smooth(surface);
        FontMetrics font = getFontMetrics(getFont());
        int top = (getHeight() - (text.size() + parts.size()) * font.getHeight() - diceHeight) / 2;
        paintOutline(g, top + font.getHeight() / 2.0);
        g.setColor(getForeground());
        int y = top;
        for (String words : text) {
            g.drawString(marked(words).getIterator(), left, y + font.getAscent());
            y += font.getHeight();
        }
        for (Die die : dice) {
            paintDie((Graphics2D) g.create(left + die.x(), y + die.y(), pitch, pitch), die);
        }
        y += diceHeight;
        g.setColor(UIManager.getColor("Liege.quiet"));
        for (String words : parts) {
            g.drawString(words, left + UIScale.scale(4), y + font.getAscent());
            y += font.getHeight();
        }
        double side = UIScale.scale(THUMBNAIL);
        for (int i = 0; i < shown.size(); i++) {
            double x = getWidth() - UIScale.scale(8 + (shown.size() - i) * (THUMBNAIL + 2));
            kit.pieces()
                    .paint(
                            g,
                            PieceLook.of(shown.get(i)),
                            new Rectangle2D.Double(x, (getHeight() - side) / 2, side, side));
        }
        g.dispose();
    }

    /** A rule for each heading above, and the line's own wash, arrow and sign. */
    private void paintOutline(Graphics2D g, double middle) {
        IntStream.range(0, row.seats().size()).forEach(depth -> {
            String seat = row.seats().get(depth);
            g.setColor(
                    seat.isEmpty()
                            ? Colours.alpha(getForeground(), 45)
                            : kit.pieces().colour(seat));
            g.fillRect(UIScale.scale(8 + depth * INDENT), 0, UIScale.scale(2), getHeight());
        });
        int x = UIScale.scale(9 + row.seats().size() * INDENT);
        if (detail.heading()) {
            g.setColor(
                    detail.seat() == null
                            ? Colours.alpha(getForeground(), 22)
                            : Colours.alpha(kit.pieces().colour(detail.seat()), 45));
            g.fillRect(x - UIScale.scale(6), 0, getWidth(), getHeight());
        }
        if (row.folds()) {
            Path2D arrow = new Path2D.Double();
            double size = UIScale.scale(4f);
            arrow.moveTo(x - (row.open() ? size : size / 2), middle - (row.open() ? size / 2 : size));
            arrow.lineTo(x + size, middle - (row.open() ? size / 2 : 0));
            arrow.lineTo(x - (row.open() ? 0 : size / 2), middle + size);
            g.setColor(UIManager.getColor("Liege.quiet"));
            g.fill(arrow);
        }
        if (detail.seat() != null) {
            double side = UIScale.scale(15);
            kit.pieces()
                    .paintToken(
                            g,
                            detail.seat(),
                            new Rectangle2D.Double(left - UIScale.scale(19), middle - side / 2, side, side));
        }
    }

    private void paintDie(Graphics2D g, Die die) {
        double scale = (pitch - UIScale.scale(3.0f)) / DiePainter.SIDE;
        g.scale(scale, scale);
        String seat = die.roll().seat();
        if (die.index() >= 0) {
            g.setComposite(AlphaComposite.SrcOver.derive(die.roll().missed(die.index()) ? 0.35f : 1f));
            Color colour = seat == null ? DiePainter.PAPER : kit.pieces().colour(seat);
            DiePainter.blank(g, colour);
            DiePainter.face(g, die.roll().faces().get(die.index()), die.roll().sides() == 6);
        } else if (seat != null) {
            kit.pieces().paintToken(g, seat, new Rectangle2D.Double(4, 3, 20, 20));
        }
        g.dispose();
    }

    /** Cited rules look like links, and the names of cards are underlined. */
    private AttributedString marked(String words) {
        AttributedString marked = new AttributedString(words + " ");
        marked.addAttribute(TextAttribute.FONT, getFont());
        if (kit.rulebook().exists()) {
            Color link = UIManager.getColor("Component.linkColor");
            RulebookHtml.CITATION
                    .matcher(words)
                    .results()
                    .forEach(rule -> marked.addAttribute(TextAttribute.FOREGROUND, link, rule.start(), rule.end()));
        }
        String whole = String.join(" ", text);
        int offset = whole.indexOf(words);
        for (String card : detail.cards()) {
            String name = kit.pieces()
                    .kind(card)
                    .map(kind -> kit.names().text(kind.name()))
                    .orElse("");
            int start = whole.indexOf(name) - offset;
            int end = Math.min(words.length(), start + name.length());
            if (whole.contains(name) && end > Math.max(0, start)) {
                marked.addAttribute(TextAttribute.UNDERLINE, TextAttribute.UNDERLINE_ON, Math.max(0, start), end);
            }
        }
        return marked;
    }
}
