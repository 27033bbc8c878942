//! Creates the window, and presents the runtime's frames in it.

use std::rc::Rc;

use raycade_engine::{Frame, IVec2, Size, ivec2};
use raycade_runtime::{Runtime, TextGrid, get_glyph_size, rasterise_text_with};
use softbuffer::{Context, Surface};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use crate::{Result, WindowOptions};

const DEFAULT_TITLE: &str = "Raycade";
const DEFAULT_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
/// The smallest size at which every menu fits, with the smallest glyphs.
const MIN_SIZE: PhysicalSize<u32> = PhysicalSize::new(640, 288);

pub struct Presenter {
    pub window: Rc<Window>,
    /// The text of the last frame, for hit testing.
    pub text_grid: TextGrid,
    frame: Frame,
    surface: Surface<Rc<Window>, Rc<Window>>,
    title: &'static str,
}

impl Presenter {
    pub fn open(event_loop: &ActiveEventLoop, options: &WindowOptions) -> Result<Self> {
        let attributes = Window::default_attributes().with_title(DEFAULT_TITLE);
        let attributes = match options.size {
            Some(size) => attributes.with_inner_size(PhysicalSize::new(size.width, size.height)),
            None => attributes.with_inner_size(DEFAULT_SIZE).with_min_inner_size(MIN_SIZE),
        };
        let window = Rc::new(event_loop.create_window(attributes)?);
        let context = Context::new(Rc::clone(&window))?;
        let surface = Surface::new(&context, Rc::clone(&window))?;
        let mut frame = Frame::new(Size::default(), Size::square(1));
        frame.executor = options.executor;
        Ok(Self { window, text_grid: TextGrid::default(), frame, surface, title: "" })
    }

    /// The column and row of the text cell that contains `position`.
    pub fn get_cell_at(&self, position: PhysicalPosition<f64>) -> IVec2 {
        ivec2(position.x as i32, position.y as i32) / self.frame.glyph_size.end()
    }

    pub fn toggle_full_screen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    pub fn present_frame(&mut self, runtime: &mut Runtime) -> Result<()> {
        let PhysicalSize { width, height } = self.window.inner_size();
        let size = Size::new(width.min(Frame::MAX_SIDE), height.min(Frame::MAX_SIDE));
        // A minimised window has a size of zero, which a surface cannot have.
        let (Ok(width), Ok(height)) = (size.width.try_into(), size.height.try_into()) else {
            return Ok(());
        };
        if size != self.frame.pixels.size() {
            self.surface.resize(width, height)?;
            self.frame =
                Frame { executor: self.frame.executor, ..Frame::new(size, get_glyph_size(size)) };
        }
        let title = if runtime.is_home() { DEFAULT_TITLE } else { runtime.session().spec().title };
        if std::mem::replace(&mut self.title, title) != title {
            self.window.set_title(title);
        }
        runtime.draw(&mut self.frame);
        rasterise_text_with(&mut self.text_grid, &mut self.frame);
        let mut buffer = self.surface.buffer_mut()?;
        buffer.copy_from_slice(bytemuck::cast_slice(self.frame.pixels.cells()));
        self.window.pre_present_notify();
        Ok(buffer.present()?)
    }
}
