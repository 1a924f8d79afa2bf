package org.halfplane.ui.view;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.halfplane.plot.Palette;
import org.halfplane.ui.state.Display;
import org.halfplane.ui.state.Opener;
import org.halfplane.ui.state.Pointer;
import org.halfplane.ui.state.Training;
import org.halfplane.ui.state.Training.State;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.files.FileControls;
import org.halfplane.ui.view.help.Manual;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.ui.view.parts.PopOver;
import org.halfplane.ui.view.parts.Visible;
import org.halfplane.workflow.Example;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Opening on the left, training in the middle, and undo, looks and saving on the right. */
final class Toolbar extends HBox {
    private final Workbench bench;

    Toolbar(Workbench bench, Opener opener, Pointer pointer, Node lessons, FileControls files) {
        this.bench = bench;
        getStyleClass().add("toolbar");
        Display display = bench.display();
        BooleanBinding working = display.presentingProperty().not();
        HBox sources =
                Parts.row(Visible.when(working, open(opener, files.recentMenu())), examples(opener, pointer), lessons);
        HBox looks = Parts.row(
                history("undo", Feather.CORNER_UP_LEFT, Shortcuts.UNDO, bench.undoNameProperty(), bench::undo),
                history("redo", Feather.CORNER_UP_RIGHT, Shortcuts.REDO, bench.redoNameProperty(), bench::redo),
                theme(display),
                Visible.when(
                        working,
                        Buttons.iconButton(
                                "present",
                                Feather.MONITOR,
                                Shortcuts.PRESENT.hint(),
                                () -> display.presentingProperty().set(true))),
                Visible.when(
                        working,
                        Buttons.iconButton(
                                "help", Feather.HELP_CIRCLE, Shortcuts.HELP.hint(), () -> Manual.show(this))),
                Visible.when(display.presentingProperty(), presenter(display)),
                Visible.when(working, files));
        getChildren().addAll(sources, training(working), Parts.spring(), looks);
        getChildren().forEach(group -> ((Region) group).setMinWidth(group instanceof HBox ? USE_PREF_SIZE : 0));
    }

    private static Node open(Opener opener, Menu recent) {
        SplitMenuButton open = new SplitMenuButton(
                Buttons.item("Open a table, model or project…", opener::choose),
                Buttons.item("Paste a table", () -> Shortcuts.paste(opener)),
                recent);
        open.setText("Open…");
        open.setId("open");
        Buttons.hint(open, Shortcuts.OPEN.hint());
        open.setOnAction(event -> {
            if (event.getTarget() == open) {
                opener.choose();
            }
        });
        return open;
    }

    private Node examples(Opener opener, Pointer pointer) {
        MenuButton menu = new MenuButton("Examples");
        menu.setId("examples");
        Example before = Example.TRIANGLE;
        for (Example example : Example.values()) {
            if ((example.shape() == null) != (before.shape() == null)) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().add(Buttons.item(example.title(), () -> opener.open(example)));
            before = example;
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Buttons.item("Generate a shape…", () -> PopOver.show(menu, new ShapeControls(bench))),
                        Buttons.item("Blank canvas", () -> {
                            opener.blankCanvas();
                            bench.display().tabProperty().set(Display.Tab.REGIONS);
                            pointer.toolProperty().set(Pointer.Tool.PAINT);
                        }));
        return menu;
    }

    private HBox training(BooleanBinding working) {
        Training training = bench.training();
        Button train = Buttons.button("train", "Train", Shortcuts.TRAIN.hint(), training::toggle);
        train.getStyleClass().add(Styles.ACCENT);
        FontIcon icon = new FontIcon();
        train.setGraphic(icon);
        training.stateProperty().subscribe(state -> {
            train.setText(state == State.RUNNING ? "Pause" : state == State.PAUSED ? "Go on" : "Train");
            icon.setIconCode(state == State.RUNNING ? Feather.PAUSE : Feather.PLAY);
        });
        Button stop = Buttons.button("stop", "Stop", Shortcuts.STOP.hint(), training::stop);
        stop.disableProperty().bind(training.stateProperty().isEqualTo(State.IDLE));
        CheckBox onChange = new CheckBox("Retrain on change");
        onChange.setId("retrain");
        onChange.selectedProperty().bindBidirectional(training.onChangeProperty());
        bench.watch(now -> now.byHand(), byHand -> onChange.setOpacity(byHand ? 0.55 : 1));
        Buttons.hint(onChange, "A change by hand suspends this until Train is pressed");
        return Parts.row(
                train,
                Buttons.button("step", "Step", Shortcuts.STEP.hint(), training::step),
                stop,
                Buttons.button("new-start", "New start", Shortcuts.NEW_START.hint(), training::newStart),
                Visible.when(working, onChange));
    }

    private static Button history(
            String id, Feather icon, Shortcuts key, ObservableValue<String> edit, Runnable action) {
        Button button = Buttons.iconButton(id, icon, key.hint(), action);
        edit.subscribe(name -> {
            button.setDisable(name.isEmpty());
            Buttons.hint(button, name.isEmpty() ? key.hint() : key.hint() + ": " + name);
        });
        return button;
    }

    private static Button theme(Display display) {
        Button button = Buttons.iconButton("theme", Feather.MOON, Shortcuts.THEME.hint(), display::swapPalette);
        display.paletteProperty()
                .subscribe(palette ->
                        button.setGraphic(new FontIcon(palette == Palette.DARK ? Feather.SUN : Feather.MOON)));
        return button;
    }

    private static Node presenter(Display display) {
        MenuButton show = new MenuButton("Show");
        show.setId("show");
        for (Display.Part part : Display.Part.values()) {
            CheckMenuItem item = new CheckMenuItem(part.title());
            show.addEventHandler(
                    MenuButton.ON_SHOWING,
                    event -> item.setSelected(display.chosen().contains(part)));
            item.setOnAction(event -> {
                if (!display.chosen().remove(part)) {
                    display.chosen().add(part);
                }
            });
            show.getItems().add(item);
        }
        return Parts.row(
                show,
                Buttons.iconButton(
                        "stop-presenting",
                        Feather.X,
                        "Stop presenting (Esc)",
                        () -> display.presentingProperty().set(false)));
    }
}
