package org.halfplane.ui.view;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.prefs.WindowPreferences;
import org.halfplane.math.KernelWarmup;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.view.controls.StageSizing;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;

/** Starts JavaFX and opens the window on the triangle. */
public final class WindowLauncher {
    /** Keep a strong reference: a logger that is garbage-collected loses its filter. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private static final double MIN_WIDTH = 1100;
    private static final double MIN_HEIGHT = 600;

    /** Roughly how long the first pictures take to appear after the window is shown. */
    private static final long FIRST_PICTURE_MILLIS = 600;

    private WindowLauncher() {}

    /** Opens the file too, if one is given. Returns false if there is no display. */
    public static boolean open(String... args) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String display = System.getenv("DISPLAY");
        if (!system.startsWith("windows") && !system.startsWith("mac") && (display == null || display.isEmpty())) {
            return false;
        }
        CompletableFuture<Boolean> opened = new CompletableFuture<>();
        if (args.length == 0) {
            // Delay compiling the vector kernels: the triangle does not need them, and they would slow the start.
            KernelWarmup.notBefore(opened);
        }
        KernelWarmup.inBackground();
        CompletableFuture<Workspace> triangle = CompletableFuture.supplyAsync(
                () -> Workspace.untrained(Example.TRIANGLE.source(), Example.TRIANGLE.recipe()));
        // Draw a small picture now, so that Java2D and its fonts load while JavaFX is starting.
        triangle.thenApplyAsync(first -> new RegionFigure(RegionScene.of(first.problem(), first.model(), first.view())))
                .thenAcceptAsync(figure -> PixelImage.of(figure, 120, 120, 1, Palette.LIGHT));
        // JavaFX works from the class path, but warns that it is not a module.
        JAVAFX.setFilter(entry -> entry.getLevel() != Level.WARNING
                || !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
        try {
            Platform.startup(() -> show(triangle.join(), opened, args));
            // When the process is told to end, JavaFX stops its renderer, and a late frame would print a stack trace.
            Runtime.getRuntime().addShutdownHook(new Thread(System.err::close));
            return true;
        } catch (UnsupportedOperationException noDisplay) {
            return false;
        }
    }

    private static void show(Workspace triangle, CompletableFuture<Boolean> opened, String... args) {
        Stage stage = new Stage();
        UserFolder home = UserFolder.usual();
        SystemDialogs dialogs = new SystemDialogs(stage);
        WindowState state = new WindowState(triangle, JobThreads.around(Platform::runLater), dialogs, home);
        WindowPreferences preferences = WindowPreferences.read(home);
        state.display.palette().set(preferences.dark() ? Palette.DARK : Palette.LIGHT);
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, thrown) -> Platform.runLater(() -> state.messages.report(thrown)));

        MainView view = new MainView(state);
        var recent = state.recents.files();
        recent.subscribe(() -> recent.stream().findFirst().ifPresent(dialogs::startBeside));
        // The program ends only after the recovery copy has been deleted in the background.
        Platform.setImplicitExit(false);
        view.attach(stage, new Scene(view), Platform::exit);
        for (int size : new int[] {32, 128}) {
            stage.getIcons().add(new Image("/org/halfplane/icons/icon-" + size + ".png"));
        }
        showAsLastTime(stage, preferences, state.display);
        opened.completeOnTimeout(true, FIRST_PICTURE_MILLIS, TimeUnit.MILLISECONDS);
        if (args.length > 0) {
            state.opener.open(Path.of(args[0]));
        }
    }

    private static void showAsLastTime(Stage stage, WindowPreferences preferences, DisplayState display) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(MIN_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(MIN_HEIGHT, screen.getHeight()));
        stage.setMaximized(preferences.maximised());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            boolean whole = stage.isMaximized();
            boolean dark = display.palette().get() == Palette.DARK;
            double width = whole ? preferences.width() : stage.getWidth();
            double height = whole ? preferences.height() : stage.getHeight();
            new WindowPreferences(width, height, whole, dark).write(UserFolder.usual());
        });
        StageSizing.show(
                stage, Math.max(MIN_WIDTH, preferences.width()), Math.max(MIN_HEIGHT, preferences.height()), screen);
    }
}
