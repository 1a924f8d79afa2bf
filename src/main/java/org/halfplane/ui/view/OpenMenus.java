package org.halfplane.ui.view;

import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.files.OpenActions;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.PopOver;
import org.halfplane.workflow.examples.Example;

/** The toolbar's Open and Examples menus. */
final class OpenMenus {
    private OpenMenus() {}

    static Node open(OpenActions opener, ObservableList<Path> recentFiles) {
        Menu recent = new Menu("Recent");
        Runnable fill = () -> {
            recent.getItems().clear();
            recentFiles.forEach(file -> recent.getItems().add(Buttons.item(describe(file), () -> opener.open(file))));
        };
        recentFiles.subscribe(fill);
        fill.run();
        recent.disableProperty().bind(Bindings.isEmpty(recentFiles));
        var choose = Buttons.item("Open a table, model or project…", opener::choose);
        var paste = Buttons.item("Paste a table", () -> Shortcuts.paste(opener));
        return Buttons.split("open", "Open…", Shortcuts.OPEN.hint(), choose, paste, recent);
    }

    private static String describe(Path file) {
        String folder = String.valueOf(file.getParent());
        return file.getFileName() + "  –  "
                + (folder.length() > 40 ? "…" + folder.substring(folder.length() - 39) : folder);
    }

    static Node examples(OpenActions opener, PlotPointer pointer, DisplayState display, Supplier<Node> shapes) {
        MenuButton menu = Layouts.withId("examples", new MenuButton("Examples"));
        Example before = Example.TRIANGLE;
        for (Example example : Example.values()) {
            if ((example.shape() == null) != (before.shape() == null)) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().add(Buttons.item(example.title(), () -> opener.open(example)));
            before = example;
        }
        var generate = Buttons.item("Generate a shape…", () -> PopOver.show(menu, shapes.get()));
        var blank = Buttons.item("Blank canvas", () -> {
            opener.blankCanvas();
            display.tab().set(ActionTarget.Tab.REGIONS);
            pointer.toolProperty().set(PlotPointer.Tool.PAINT);
        });
        menu.getItems().addAll(new SeparatorMenuItem(), generate, blank);
        return menu;
    }
}
