package org.halfplane.ui.view.lesson;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.halfplane.lesson.Lesson;
import org.halfplane.lesson.LessonControl;
import org.halfplane.lesson.LessonFile;
import org.halfplane.lesson.LessonPage;
import org.halfplane.lesson.StepOutcome.Status;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.lesson.LessonPlayer;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The open lesson's step: its text, its task with the numbers to watch, and what follows once that is done. */
public final class LessonPanel extends VBox {

    /** Tall enough for the longest step. */
    private static final double MAX_HEIGHT = 440;

    private final DisplayState display;

    private final PlotPointer pointer;
    private final LessonPlayer player;
    private final Label name = Layouts.label("", "heading");
    private final Label title = Layouts.withId("lesson-title", Layouts.styled(Layouts.wrapped(""), "step-title"));
    private final Label place = Layouts.unshrinkable(Layouts.note(""));
    private final LessonText text = new LessonText("lesson-text");

    private final TaskCard card = new TaskCard();
    private final ScrollPane scroll;
    private final Button back;
    private final Button showMe;
    private final Button next;
    private @Nullable ControlHighlight highlight;

    public LessonPanel(DisplayState display, LessonPlayer player, PlotPointer pointer) {
        this.display = display;

        this.pointer = pointer;
        this.player = player;
        setId("lesson");
        back = Buttons.iconButton("lesson-back", Feather.CHEVRON_LEFT, "The step before", player::back);
        showMe = Buttons.button("lesson-show", "Show me", "Do this step’s task for me", player::showMe);
        next = Buttons.button("lesson-next", "Next", "The next step (Page Down while presenting)", player::next);
        var reset = Buttons.link("lesson-reset", "Reset", "Set this step up again", player::reset);
        var close =
                Buttons.flatIcon("lesson-close", Feather.X, "Close the lesson and go back to your work", player::close);

        scroll = Layouts.scrolling(Layouts.styled(new VBox(title, text, card), "page"));

        Node head = Layouts.styled(Layouts.row(name, Layouts.spacer(), close), "head");
        Node buttons = Layouts.styled(Layouts.row(back, place, reset, Layouts.spacer(), showMe, next), "buttons");
        Visibility.set(this, false);
        display.presenting().subscribe(on -> {
            VBox.setVgrow(this, on ? Priority.ALWAYS : Priority.NEVER);
            // While presenting, the panel's height varies by step, so the buttons go on top where they do not move.
            getChildren().setAll(on ? List.of(head, buttons, scroll) : List.of(head, scroll, buttons));
        });

        player.pageProperty().addListener((page, was, is) -> show(was, is));
    }

    /** The Lessons menu. The bundled lessons are read when it is first opened. */
    public Node menu() {
        MenuButton menu = Layouts.withId("lessons", new MenuButton("Lessons"));
        menu.getItems().addAll(new SeparatorMenuItem(), Buttons.item("Open a lesson file…", player::chooseFile));
        menu.setOnShowing(event -> {
            menu.setOnShowing(null);
            List<Lesson> lessons = LessonFile.bundled();
            for (int i = 0; i < lessons.size(); i++) {
                Lesson lesson = lessons.get(i);
                menu.getItems().add(i, Buttons.item((i + 1) + ".  " + lesson.title(), () -> player.start(lesson)));
            }
        });
        return menu;
    }

    /** The height is the same for every step, so that the buttons do not move. While presenting it also takes what is left of the column. */
    @Override
    protected double computePrefHeight(double width) {
        return Math.min(0.56 * getScene().getHeight(), MAX_HEIGHT * display.zoom());
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    /** These are the keys that a presenter's remote control sends. */
    private void turnPage(KeyEvent event) {
        boolean paging = event.getCode() == KeyCode.PAGE_DOWN || event.getCode() == KeyCode.PAGE_UP;
        if (paging && isVisible() && display.presenting().get()) {
            (event.getCode() == KeyCode.PAGE_DOWN ? next : back).fire();
            event.consume();
        }
    }

    private void show(@Nullable LessonPage was, @Nullable LessonPage page) {
        Visibility.set(this, page != null);
        boolean awaitsTask = page != null && page.status() == Status.WAITING && !page.isPassed();
        highlight().showStep(page == null ? null : page.step(), awaitsTask);
        if (page == null) {
            pointer.toolProperty().set(PlotPointer.Tool.MOVE);
            return;
        }
        boolean away = page.status() == Status.AWAY;
        name.setText(page.lesson().title());
        title.setText(page.step().title());
        place.setText((page.index() + 1) + " of " + page.lesson().steps().size());
        text.show(page.text());
        card.show(page);
        back.setDisable(page.index() == 0);
        showMe.setDisable(away || page.task().isEmpty());
        next.setText(page.isLast() ? "Finish" : "Next");
        Layouts.setStyle(next, Styles.ACCENT, page.isPassed());
        if (was == null || was.step() != page.step()) {
            scroll.setVvalue(0);
            if (page.step().control() != LessonControl.TOOL_LINE) {
                pointer.toolProperty().set(PlotPointer.Tool.MOVE);
            }
        } else if (was.conclusion().isEmpty() && !page.conclusion().isEmpty()) {
            scroll.applyCss();
            scroll.layout();
            scroll.setVvalue(1);
        }
    }

    /** Made with the first lesson, so that the window starts sooner. */
    private ControlHighlight highlight() {
        if (highlight == null) {
            String stylesheet = "/org/halfplane/ui/view/lesson/lesson.css";
            getStylesheets().add(stylesheet);
            getScene().addEventFilter(KeyEvent.KEY_PRESSED, this::turnPage);
            highlight = new ControlHighlight(display, getScene(), stylesheet);
        }
        return highlight;
    }
}
