"""Stray text. It asks nothing, and names no shape, colour, direction, letter or amount."""


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.strip().splitlines())


def _items(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(","))


LESSON = _lines("""
    A good diagram keeps what matters and leaves the rest out.
    It helps to describe a picture in your own words before you work with it.
    The same method will serve again in the exercises that follow.
    We met this idea briefly in the previous chapter.
    Mistakes usually come from haste rather than from the method itself.
    Readers who are new to the topic may wish to take notes.
    Examples like this appear in many practical settings.
    With practice, the working becomes almost automatic.
    The summary of this chapter collects the main terms.
    Notice how much can be said without any formula.
    Different books draw such figures in slightly different ways.
    We return to this example when we have more tools at hand.
    Clear notation makes an argument easier to check.
    Try to explain your reasoning to someone who has not seen it.
    A worked case is often more useful than a definition.
    Further reading is listed in the appendix.
""")
ARTICLE = _lines("""
    We follow the procedure described in the previous section.
    Further examples are given in the supplementary material.
    The notation is the same throughout the paper.
    We leave a fuller treatment to future work.
    This instance was chosen for ease of presentation.
    The general case needs no new ideas, so we omit the details.
    Related approaches are reviewed in the discussion.
    Our account is informal, and proofs are deferred to the appendix.
    The materials are available from the authors on request.
    Similar displays have long been used in the literature.
    We now turn to the design of the main study.
    These remarks apply with little change to the other settings.
    Limitations of the method are considered separately.
    For brevity, we describe only the essential steps.
""")
CAPTION_ENDS = _lines("""
    See the text for details.
    An illustrative example.
    Redrawn for this edition.
    Discussed in the main text.
    Compare the example in the appendix.
    Used throughout this section.
""")
TIPS = _lines("""
    Work slowly, and check each step.
    Look carefully before you write anything.
    You may use the margin for rough work.
    Write neatly, so that a partner can follow you.
    If you are stuck, move on and come back later.
    Talk through your method with your group.
    Hand in this sheet after the lesson.
""")
POINTS = _items("""Recap from last time, Why this matters, A worked example, Common mistakes,
    Discuss in groups, Open questions, What we tried, What comes next, Details in the handout,
    Feedback is welcome, Notes will be shared, Keep it simple""")
REMINDERS = _items("""do not erase, ask the team, check this, review on Friday, share a photo,
    good work, find a room, tidy up later, bring markers, finish after lunch, new version soon""")
CHAPTERS = _items("""Reading diagrams, Working with pictures, Patterns and reasoning, Core skills,
    Problem solving, Looking closely, Models and methods, Review and practice, Visual thinking""")
SECTIONS = _items("Method, Background, Setup, Discussion, Materials, Overview, An example, Results")
VENUES = _items("""Preprint, Working paper, Draft under review, Technical report, Workshop notes,
    Extended abstract""")
MEETINGS = _items("""Weekly review, Team workshop, Training day, Project update, Seminar, Open day,
    Study group, Kick-off meeting, Guest lecture""")
PRODUCTS = _items("Workspace, Studio, Console, Project hub, Explorer, Insights, Team portal")
MENU = _items("""Overview, Projects, Reports, Library, Activity, Shared, Drafts, Archive, Members,
    Settings, Support""")
ACTIONS = _items("Export, Share, Refresh, Edit, Print, Save")
STATES = _items("Saved just now, Updated today, View only, Synced, Shared with your team, Draft")
SHEETS = _items("Homework, Warm-up, Practice sheet, Class work, Revision, Extension, Quiz")
