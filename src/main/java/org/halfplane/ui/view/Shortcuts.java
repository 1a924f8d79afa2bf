package org.halfplane.ui.view;

import java.util.Objects;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.files.OpenActions;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.help.Manual;

/** The keys that work anywhere in the window. */
enum Shortcuts {
    OPEN("Open", "Shortcut+O"),
    PASTE("Paste a table", "Shortcut+V"),
    TRAIN("Train, pause or go on", "Shortcut+T"),
    STEP("Take one step", "Shortcut+Period"),
    NEW_START("Train from the next seed", "Shortcut+R"),
    STOP("Stop and keep the network", "Esc"),
    UNDO("Undo", "Shortcut+Z"),
    REDO("Redo", "Shortcut+Shift+Z"),
    THEME("Light or dark", "Shortcut+D"),
    PRESENT("Present", "F5"),
    HELP("Manual", "F1");

    private final String title;
    private final KeyCombination keys;

    Shortcuts(String title, String keys) {
        this.title = title;
        this.keys = KeyCombination.valueOf(keys);
    }

    String hint() {
        return title + " (" + keys.getDisplayText() + ")";
    }

    static void install(Scene scene, Workbench bench, OpenActions opener, PlotPointer pointer) {
        DisplayState display = bench.display();
        TrainingControl training = bench.training();
        for (Shortcuts shortcut : values()) {
            scene.getAccelerators()
                    .put(
                            shortcut.keys,
                            switch (shortcut) {
                                case OPEN -> opener::choose;
                                case PASTE -> () -> paste(opener);
                                case TRAIN -> training::toggle;
                                case STEP -> training::step;
                                case NEW_START -> training::newStart;
                                case STOP -> () -> escape(bench, pointer);
                                case UNDO -> bench::undo;
                                case REDO -> bench::redo;
                                case THEME -> display::swapPalette;
                                case PRESENT ->
                                    () -> display.presentingProperty()
                                            .set(!display.presentingProperty().get());
                                case HELP -> () -> Manual.show(scene.getRoot());
                            });
        }
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), bench::redo);
        // Menus and lists would swallow Esc even while closed. An open one gets the key before the scene does.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (STOP.keys.match(event) && !(scene.getFocusOwner() instanceof TextInputControl)) {
                escape(bench, pointer);
                event.consume();
            }
        });
        for (DisplayState.Tab tab : DisplayState.Tab.values()) {
            scene.getAccelerators()
                    .put(
                            KeyCombination.valueOf("Shortcut+" + (tab.ordinal() + 1)),
                            () -> display.tabProperty().set(tab));
        }
    }

    static void paste(OpenActions opener) {
        opener.paste(Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
    }

    /** Ends the most recent thing first. */
    private static void escape(Workbench bench, PlotPointer pointer) {
        if (bench.training().stateProperty().get() != TrainingControl.State.IDLE) {
            bench.training().stop();
        } else if (pointer.probeProperty().get() != null
                || pointer.toolProperty().get() != PlotPointer.Tool.MOVE) {
            pointer.probeProperty().set(null);
            pointer.toolProperty().set(PlotPointer.Tool.MOVE);
        } else {
            bench.display().presentingProperty().set(false);
        }
    }
}
