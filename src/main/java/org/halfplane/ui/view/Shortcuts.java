package org.halfplane.ui.view;

import java.util.Objects;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.WorkspaceEditor;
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
    NEW_START("Train from other starting weights", "Shortcut+R"),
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

    static void install(
            Scene scene,
            WorkspaceEditor editor,
            TrainingControl training,
            DisplayState display,
            OpenActions opener,
            PlotPointer pointer) {
        var accelerators = scene.getAccelerators();
        for (Shortcuts shortcut : values()) {
            Runnable action = switch (shortcut) {
                case OPEN -> opener::choose;
                case PASTE -> () -> paste(opener);
                case TRAIN -> training::toggle;
                case STEP -> training::step;
                case NEW_START -> training::newStart;
                case STOP -> () -> escape(training, display, pointer);
                case UNDO -> editor::undo;
                case REDO -> editor::redo;
                case THEME -> display::swapPalette;
                case PRESENT -> display::togglePresenting;
                case HELP -> () -> Manual.show(scene.getRoot());
            };
            accelerators.put(shortcut.keys, action);
        }
        accelerators.put(KeyCombination.valueOf("Shortcut+Y"), editor::redo);
        // Use a filter, because a focused menu or list consumes Esc even while closed. An open one still gets it first.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (STOP.keys.match(event) && !(scene.getFocusOwner() instanceof TextInputControl)) {
                escape(training, display, pointer);
                event.consume();
            }
        });
        for (ActionTarget.Tab tab : ActionTarget.Tab.values()) {
            KeyCombination keys = KeyCombination.valueOf("Shortcut+" + (tab.ordinal() + 1));
            accelerators.put(keys, () -> display.tab().set(tab));
        }
    }

    static void paste(OpenActions opener) {
        opener.paste(Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
    }

    /** Stops training. If there is none, closes the forward pass and drops the tool. Otherwise stops presenting. */
    private static void escape(TrainingControl training, DisplayState display, PlotPointer pointer) {
        if (training.stateProperty().get() != TrainingControl.State.IDLE) {
            training.stop();
        } else if (pointer.probeProperty().get() != null
                || pointer.toolProperty().get() != PlotPointer.Tool.MOVE) {
            pointer.probeProperty().set(null);
            pointer.toolProperty().set(PlotPointer.Tool.MOVE);
        } else {
            display.presenting().set(false);
        }
    }
}
