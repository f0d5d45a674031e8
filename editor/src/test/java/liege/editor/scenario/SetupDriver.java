package liege.editor.scenario;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.regex.Pattern;
import javax.swing.JList;
import liege.editor.EditorDriver;

/** Works a scenario's page with the mouse. */
public record SetupDriver(EditorDriver editor) {
    public SetupCanvas canvas() {
        return editor.robot.finder().findByType(editor.window.target(), SetupCanvas.class);
    }

    public java.awt.Point pixel(String place) {
        SetupCanvas canvas = canvas();
        return EditorDriver.ask(() -> {
            Rectangle2D frame = canvas.picture().outline(place).orElseThrow().getBounds2D();
            Point2D at = canvas.viewport().toScreen(new Point2D.Double(frame.getCenterX(), frame.getCenterY()));
            return new java.awt.Point((int) Math.round(at.getX()), (int) Math.round(at.getY()));
        });
    }

    public void click(String place) {
        editor.robot.click(canvas(), pixel(place));
    }

    /** Drags the first thing that the palette finds for some words. */
    public void place(String words, String place) {
        editor.window.textBox("palette-filter").setText(words);
        editor.robot.pressMouse(editor.window.list("palette").target(), new java.awt.Point(30, 30));
        dropAt(pixel(place));
    }

    /** Likewise, to a hand or a pile. */
    void deal(String words, String pile) {
        editor.window.textBox("palette-filter").setText(words);
        JList<?> piles = editor.window.list("piles").target();
        int row = editor.window
                .list("piles")
                .item(Pattern.compile(Pattern.quote(pile) + ".*"))
                .index();
        java.awt.Point corner = EditorDriver.ask(() -> piles.indexToLocation(row));
        editor.robot.pressMouse(editor.window.list("palette").target(), new java.awt.Point(30, 30));
        editor.robot.moveMouse(piles, new java.awt.Point(corner.x + 20, corner.y + 8));
        editor.robot.waitForIdle();
        editor.release();
    }

    public void move(String from, String to) {
        editor.robot.pressMouse(canvas(), pixel(from));
        dropAt(pixel(to));
    }

    public void dropAt(java.awt.Point pixel) {
        editor.robot.waitForIdle();
        editor.robot.moveMouse(canvas(), pixel);
        editor.robot.waitForIdle();
        editor.release();
    }
}
