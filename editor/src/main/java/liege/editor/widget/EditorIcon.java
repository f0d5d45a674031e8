package liege.editor.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.UIManager;

/** The editor's icons: strokes on a square of 16, in the colour of the text beside them. */
public enum EditorIcon implements Icon {
    SELECT("4,2 4,13 7,10.4 9,14.5 10.8,13.6 8.9,9.7 12.6,9.4 4,2"),
    SPACE("8,8,6; 8,5 8,11; 5,8 11,8"),
    CONNECT("3.6,12.4,2.2; 12.4,3.6,2.2; 5.3,10.7 10.7,5.3"),
    BRUSH("12.2,1.8 14.2,3.8 8,10 6,8 12.2,1.8; 6,8 3.6,9.6 3.2,12.4 1.8,14.2 6.2,13 8,10"),
    ROUTE("3.5,12.5,1.8; 12.5,3.5,1.8; 5.3,12.5 10.5,12.5 12,10.3 10.5,8 5.5,8 4,5.7 5.5,3.5 10.7,3.5"),
    FORTRESS("2.5,14 2.5,3 5,3 5,5.5 6.8,5.5 6.8,3 9.2,3 9.2,5.5 11,5.5 11,3 13.5,3 13.5,14 2.5,14;"
            + " 6.5,14 6.5,10 9.5,10 9.5,14"),
    DELETE("2.5,4 13.5,4; 6,4 6,2 10,2 10,4; 4,4 4.7,14 11.3,14 12,4; 6.8,7 6.8,11; 9.2,7 9.2,11"),
    AREA("2,6 7,2 14,4.5 12,13.5 7.5,10.5 3.5,13 2,6"),
    PANEL("2,3.5 14,3.5 14,12.5 2,12.5 2,3.5; 2,6.5 14,6.5"),
    GRID("4.8,2.5 11.2,2.5 14.4,8 11.2,13.5 4.8,13.5 1.6,8 4.8,2.5; 8,8,0.7"),
    SCAN("2,3 14,3 14,13 2,13 2,3; 2,11.5 6,7.5 9,10.5 11,8.5 14,11.5; 10.5,5.8,0.7"),
    ARRANGE("2.5,2 2.5,14; 5,4 13.5,4 13.5,7 5,7 5,4; 5,9.5 10,9.5 10,12.5 5,12.5 5,9.5"),
    LAYERS("8,2 14,5.2 8,8.4 2,5.2 8,2; 2,8.2 8,11.4 14,8.2; 2,11 8,14.2 14,11"),
    ADD("8,3 8,13; 3,8 13,8"),
    FIT("2,6 2,2 6,2; 10,2 14,2 14,6; 14,10 14,14 10,14; 6,14 2,14 2,10"),
    SAVE("2.5,2.5 11,2.5 13.5,5 13.5,13.5 2.5,13.5 2.5,2.5; 5,2.5 5,6 10,6 10,2.5; 5,13.5 5,9.5 11,9.5 11,13.5"),
    UNDO("5.5,3 2.5,6 5.5,9; 2.5,6 10.5,6 12.6,6.9 13.5,9.3 12.6,11.8 10.5,12.7 6,12.7"),
    REDO("10.5,3 13.5,6 10.5,9; 13.5,6 5.5,6 3.4,6.9 2.5,9.3 3.4,11.8 5.5,12.7 10,12.7"),
    PLAY("4.5,2.5 13,8 4.5,13.5 4.5,2.5"),
    CODE("5,4.5 1.5,8 5,11.5; 11,4.5 14.5,8 11,11.5; 9.2,3 6.8,13"),
    MODULE("8,1.8 13.8,4.8 13.8,11.2 8,14.2 2.2,11.2 2.2,4.8 8,1.8; 2.2,4.8 8,7.8 13.8,4.8; 8,7.8 8,14.2"),
    MAP("2,4 6,2.5 10,4 14,2.5 14,12 10,13.5 6,12 2,13.5 2,4; 6,2.5 6,12; 10,4 10,13.5"),
    PIECES("2.5,3.5 13.5,3.5 13.5,12.5 2.5,12.5 2.5,3.5; 2.5,3.5 13.5,12.5; 13.5,3.5 2.5,12.5"),
    DECK("3,4.5 10.5,4.5 10.5,14 3,14 3,4.5; 5.5,2 13,2 13,11.5"),
    FILE("3.5,2 9.5,2 12.5,5 12.5,14 3.5,14 3.5,2; 6,8 10,8; 6,11 10,11"),
    FOLDER("2,3.5 6.5,3.5 8,5.5 14,5.5 14,13 2,13 2,3.5"),
    IMPORT("8,2 8,10; 4.8,7 8,10.2 11.2,7; 2.5,10.5 2.5,13.5 13.5,13.5 13.5,10.5"),
    SEAT("8,5,2.7; 2.8,14 3.4,11.4 5.6,9.9 10.4,9.9 12.6,11.4 13.2,14"),
    TAG("2,2 8,2 14,8 8,14 2,8 2,2; 5.3,5.3,0.7"),
    WORDS("2.5,4 3,4; 6,4 13.5,4; 2.5,8 3,8; 6,8 13.5,8; 2.5,12 3,12; 6,12 13.5,12"),
    SLIDERS("2,5 8.5,5; 10.5,5,1.9; 12.5,5 14,5; 2,11 3.5,11; 5.5,11,1.9; 7.5,11 14,11"),
    GLOBE("8,8,6; 2,8 14,8; 8,2 5.9,4.8 5.4,8 5.9,11.2 8,14 10.1,11.2 10.6,8 10.1,4.8 8,2"),
    KEY("2,3 14,3 14,13 2,13 2,3; 6.3,10.7 6.3,5.3 10,5.3; 6.3,8 9.2,8"),
    DIE("2.5,2.5 13.5,2.5 13.5,13.5 2.5,13.5 2.5,2.5; 5.3,5.3,0.5; 8,8,0.5; 10.7,10.7,0.5"),
    TO_DO("8,8,6"),
    DONE("2.5,8.5 6.3,12.3 13.5,4"),
    ERROR("8,8,6; 5.8,5.8 10.2,10.2; 10.2,5.8 5.8,10.2"),
    WARNING("8,2 14.5,13.5 1.5,13.5 8,2; 8,6.3 8,9.3; 8,11.4 8,11.5");

    private static final int SIZE = 16;

    /** Lines through points, and circles as a centre and a radius, between semicolons. */
    private final String strokes;

    EditorIcon(String strokes) {
        this.strokes = strokes;
    }

    @Override
    public void paintIcon(Component component, Graphics surface, int x, int y) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.translate(x, y);
        UIScale.scaleGraphics(g);
        g.setColor(colour(component));
        g.setStroke(new BasicStroke(1.25f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (String stroke : strokes.split(";", -1)) {
            double[] at = Stream.of(stroke.strip().split("[ ,]"))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            Path2D line = new Path2D.Double();
            line.moveTo(at[0], at[1]);
            for (int i = 2; i + 1 < at.length; i += 2) {
                line.lineTo(at[i], at[i + 1]);
            }
            g.draw(at.length == 3 ? new Ellipse2D.Double(at[0] - at[2], at[1] - at[2], at[2] * 2, at[2] * 2) : line);
        }
        g.dispose();
    }

    private Color colour(Component component) {
        if (!component.isEnabled()) {
            return UIManager.getColor("Label.disabledForeground");
        }
        return switch (this) {
            case ERROR -> UIManager.getColor("Actions.Red");
            case DONE -> UIManager.getColor("Actions.Green");
            case WARNING -> UIManager.getColor("Actions.Yellow");
            default -> component.getForeground();
        };
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIZE);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(SIZE);
    }
}
