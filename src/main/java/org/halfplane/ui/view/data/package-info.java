/** The settings that say what is learned from which rows and columns. */
@NullMarked
package org.halfplane.ui.view.data;

import org.jspecify.annotations.NullMarked;
