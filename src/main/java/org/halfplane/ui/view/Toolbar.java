package org.halfplane.ui.view;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.halfplane.plot.Palette;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.state.training.TrainingControl.State;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.ui.view.help.Manual;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Opening on the left, training in the middle, and undo, the theme and saving on the right. */
final class Toolbar extends HBox {

    Toolbar(WorkspaceEditor editor, TrainingControl training, DisplayState display, Node sources, Node files) {

        getStyleClass().add("toolbar");
        BooleanBinding working = display.presenting().not();

        var present =
                Buttons.iconButton("present", Feather.MONITOR, Shortcuts.PRESENT.hint(), display::togglePresenting);
        var help = Buttons.iconButton("help", Feather.HELP_CIRCLE, Shortcuts.HELP.hint(), () -> Manual.show(this));
        Node undo = history("undo", Feather.CORNER_UP_LEFT, Shortcuts.UNDO, editor.undoNameProperty(), editor::undo);
        Node redo = history("redo", Feather.CORNER_UP_RIGHT, Shortcuts.REDO, editor.redoNameProperty(), editor::redo);
        Node presenter = Visibility.when(display.presenting(), presenter(display));
        List.of(present, help, files).forEach(node -> Visibility.when(working, node));
        var right = Layouts.row(undo, redo, theme(display), present, help, presenter, files);
        getChildren().addAll(sources, training(editor, training, working), Layouts.spacer(), right);
        getChildren().forEach(group -> ((Region) group).setMinWidth(group instanceof HBox ? USE_PREF_SIZE : 0));
    }

    private static HBox training(WorkspaceEditor editor, TrainingControl training, BooleanBinding working) {

        var train = Buttons.button("train", "Train", Shortcuts.TRAIN.hint(), training::toggle);
        train.getStyleClass().add(Styles.ACCENT);
        FontIcon icon = new FontIcon();
        train.setGraphic(icon);
        training.stateProperty().subscribe(state -> {
            train.setText(state == State.RUNNING ? "Pause" : state == State.PAUSED ? "Go on" : "Train");
            icon.setIconCode(state == State.RUNNING ? Feather.PAUSE : Feather.PLAY);
        });
        var stop = Buttons.button("stop", "Stop", Shortcuts.STOP.hint(), training::stop);
        stop.disableProperty().bind(training.stateProperty().isEqualTo(State.IDLE));
        CheckBox onChange = Layouts.withId("retrain", new CheckBox("Retrain on change"));
        onChange.selectedProperty().bindBidirectional(training.retrainOnChangeProperty());
        editor.watch(now -> now.byHand(), byHand -> onChange.setOpacity(byHand ? 0.55 : 1));
        Buttons.hint(onChange, "A change by hand suspends this until Train is pressed");
        var step = Buttons.button("step", "Step", Shortcuts.STEP.hint(), training::step);
        var newStart = Buttons.button("new-start", "New start", Shortcuts.NEW_START.hint(), training::newStart);
        return Layouts.row(train, step, stop, newStart, Visibility.when(working, onChange));
    }

    private static Button history(
            String id, Feather icon, Shortcuts key, ObservableValue<String> edit, Runnable action) {
        var button = Buttons.iconButton(id, icon, key.hint(), action);
        edit.subscribe(name -> {
            button.setDisable(name.isEmpty());
            Buttons.hint(button, name.isEmpty() ? key.hint() : key.hint() + ": " + name);
        });
        return button;
    }

    private static Button theme(DisplayState display) {
        var button = Buttons.iconButton("theme", Feather.MOON, Shortcuts.THEME.hint(), display::swapPalette);
        FontIcon sun = new FontIcon(Feather.SUN);
        Node moon = button.getGraphic();
        display.palette().subscribe(palette -> button.setGraphic(palette == Palette.DARK ? sun : moon));
        return button;
    }

    private static Node presenter(DisplayState display) {
        MenuButton show = Layouts.withId("show", new MenuButton("Show"));
        var presented = display.presentedParts();
        for (DisplayState.Part part : DisplayState.Part.values()) {
            CheckMenuItem item = new CheckMenuItem(part.title());
            show.addEventHandler(MenuButton.ON_SHOWING, event -> item.setSelected(presented.contains(part)));
            item.setOnAction(event -> {
                if (!presented.remove(part)) {
                    presented.add(part);
                }
            });
            show.getItems().add(item);
        }
        var stop = Buttons.iconButton("stop-presenting", Feather.X, "Stop presenting (Esc)", display::togglePresenting);
        return Layouts.row(show, stop);
    }
}
