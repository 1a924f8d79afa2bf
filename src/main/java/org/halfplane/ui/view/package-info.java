/** The window: its frame, toolbar and theme. */
@NullMarked
package org.halfplane.ui.view;

import org.jspecify.annotations.NullMarked;
