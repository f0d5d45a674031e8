package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import liege.table.MapShapes;
import liege.ui.LatestAnswer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Asks questions of the map's graph, and draws the answers on it. They follow every edit. */
final class GraphTool implements MapTool {
    /** Unlike any usual road or river, and unlike the selection. */
    private static final Color MARK = new Color(0xc2008f);

    /** With more spaces than this in sight, numbers would hide the map. */
    private static final int MOST_NUMBERS = 400;

    private final MapCanvas canvas;
    private final GraphPanel panel;
    private final LatestAnswer<GraphQuestion.Answer> answers;
    private GraphQuestion.Answer answer = new GraphQuestion.Answer("");
    private @Nullable GraphQuestion asked;
    private @Nullable GameMap askedOf;

    GraphTool(MapCanvas canvas) {
        this.canvas = canvas;
        panel = new GraphPanel(canvas.session()::changed);
        answers = new LatestAnswer<>(this::show, why -> show(new GraphQuestion.Answer(why)));
    }

    /** Shown for as long as this tool is in hand. */
    JComponent panel() {
        return panel.component();
    }

    @Override
    public Label label() {
        return new Label(
                "ask",
                say("Ask the map"),
                'Q',
                EditorIcon.ROUTE,
                say("Choose a question. A route and a range start from the spaces that you click."));
    }

    @Override
    public Optional<JComponent> options() {
        return Optional.of(panel.choice());
    }

    @Override
    public void press(Point2D at, boolean shift) {
        List<String> before = List.copyOf(canvas.session().selection().spaceIds());
        boolean ending = panel.sort() == GraphQuestion.Sort.ROUTE && !before.isEmpty() && (shift || before.size() == 1);
        List<String> picked = canvas.spaceAt(at)
                .map(space -> ending ? List.of(before.get(0), space.id()) : List.of(space.id()))
                .orElse(List.of());
        canvas.session().select(Selection.spaces(picked));
    }

    /** Selects the answer's spaces, so that they can be edited together. */
    @Override
    public void enter() {
        canvas.session().select(Selection.spaces(answer.spaces().keySet()));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // comparing two large maps by value would hold up the window
    public void refresh() {
        if (!panel().isVisible()) {
            return;
        }
        GameMap map = canvas.map();
        GraphQuestion question = panel.question(
                map,
                canvas.session().words(),
                List.copyOf(canvas.session().selection().spaceIds()));
        if (!question.equals(asked) || map != askedOf) {
            if (!question.equals(asked)) {
                show(new GraphQuestion.Answer(say("Working…")));
            }
            asked = question;
            askedOf = map;
            answers.ask(() -> question.answer(map));
        }
    }

    private void show(GraphQuestion.Answer found) {
        answer = found;
        panel.tell(found.text());
        canvas.repaint();
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        MapShapes shapes = canvas.shapes();
        Rectangle clip = marks.g().getClipBounds();
        List<Space> seen = answer.spaces().keySet().stream()
                .flatMap(id -> shapes.space(id).stream())
                .filter(space -> clip == null
                        || shapes.extent(space).intersects(CanvasMarks.grown(clip, UIScale.scale(24) / marks.zoom())))
                .toList();
        // An edit may have taken an end away since the answer was found.
        List<Connection> ways = answer.connections().stream()
                .filter(way -> shapes.space(way.from()).isPresent()
                        && shapes.space(way.to()).isPresent())
                .toList();
        marks.connections(shapes, ways, MARK, 4);
        Graphics2D g = (Graphics2D) marks.g().create();
        g.scale(1 / marks.zoom(), 1 / marks.zoom());
        g.setFont(canvas.getFont().deriveFont(Font.BOLD, UIScale.scale(11f)));
        for (Space space : seen) {
            Point2D at =
                    new Point2D.Double(space.at().x() * marks.zoom(), space.at().y() * marks.zoom());
            if (seen.size() > MOST_NUMBERS) {
                g.setColor(MARK);
                g.fillRect((int) at.getX() - 2, (int) at.getY() - 2, 4, 4);
            } else {
                marks.line(shapes.outline(space), MARK, 2);
                badge(g, at, answer.spaces().getOrDefault(space.id(), ""));
            }
        }
        g.dispose();
        canvas.markSpaceAt(marks, pointer, CanvasMarks.accent());
    }

    private static void badge(Graphics2D g, Point2D at, String number) {
        float height = UIScale.scale(number.isEmpty() ? 12f : 16f);
        float text = g.getFontMetrics().stringWidth(number);
        float width = Math.max(height, text + height / 2);
        g.setColor(MARK);
        g.fill(new RoundRectangle2D.Double(
                at.getX() - width / 2, at.getY() - height / 2, width, height, height, height));
        g.setColor(Color.WHITE);
        g.drawString(number, (float) at.getX() - text / 2, (float) at.getY() + height / 4);
    }
}
