package org.halfplane.plot;

/** Draws straight antialiased lines into an image, about ten times as fast as Java2D does. */
record LineRasteriser(PixelImage picture, double scale, Box clip) {

    /** A pixel's coverage is its overlap with the line's width times its overlap with the line's length. */
    void draw(LineStyle stroke, double fromX, double fromY, double toX, double toY) {
        double x1 = fromX * scale;
        double y1 = fromY * scale;
        double length = scale * Math.hypot(toX - fromX, toY - fromY);
        if (!(length > 0 && length < 1e9)) {
            return;
        }
        double alongX = scale * (toX - fromX) / length;
        double alongY = scale * (toY - fromY) / length;
        double half = stroke.width() * scale / 2;
        double reach = half + 0.5;
        int left = (int) Math.max(Math.max(0, Math.round(clip.left() * scale)), Math.min(x1, toX * scale) - reach);
        int right = (int) Math.min(
                Math.min(picture.width(), Math.round(clip.right() * scale)), Math.max(x1, toX * scale) + reach + 1);
        int top = (int) Math.max(Math.max(0, Math.round(clip.top() * scale)), Math.min(y1, toY * scale) - reach);
        int bottom = (int) Math.min(
                Math.min(picture.height(), Math.round(clip.bottom() * scale)), Math.max(y1, toY * scale) + reach + 1);
        double spread = reach / Math.max(1e-9, Math.abs(alongY));
        double opacity = (stroke.colour() >>> 24) + 1;
        int[] pixels = picture.pixels();
        int width = picture.width();
        for (int row = top; row < bottom; row++) {
            double down = row + 0.5 - y1;
            double middle = Math.abs(alongY) > 1e-9 ? x1 + down * alongX / alongY : x1;
            int end = (int) Math.min(right, middle + spread + 1);
            for (int column = (int) Math.max(left, middle - spread); column < end; column++) {
                double across = column + 0.5 - x1;
                double cover = overlap(across * alongY - down * alongX, -half, half)
                        * overlap(across * alongX + down * alongY, 0, length);
                int at = row * width + column;
                pixels[at] =
                        Colours.over(Colours.scaled(stroke.colour() | 0xFF000000, (int) (cover * opacity)), pixels[at]);
            }
        }
    }

    /** How much of the unit interval around {@code centre} lies between {@code from} and {@code to}. */
    private static double overlap(double centre, double from, double to) {
        double shared = (centre + 0.5 < to ? centre + 0.5 : to) - (centre - 0.5 > from ? centre - 0.5 : from);
        return shared > 0 ? shared : 0;
    }
}
