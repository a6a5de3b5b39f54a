"""What is left of a link for whoever is at this tablet. Two have done what both have done."""

from speedsite.attempts.keys import Topic
from tutorial.classroom.models import Link
from tutorial.classroom.results.tasks import Task, done_by
from tutorial.classroom.visitors.desk import ClassRequest


def done_here(request: ClassRequest, link: Link) -> set[Topic]:
    done = done_by(link, request.visitor.learner)
    partner = request.desk.partner_in(link)
    return done & done_by(link, partner.learner_id) if partner else done


def tasks_here(request: ClassRequest, link: Link) -> list[Task]:
    done = done_here(request, link)
    return [
        Task(item, [activity for activity in item.activities if activity.key.topic not in done])
        for item in link.items
    ]
