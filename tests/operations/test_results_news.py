"""The grid's long poll, on a real server."""

import time
from concurrent.futures import ThreadPoolExecutor, wait

from tests.support.forms import fill
from tests.support.player import soup_of
from tests.support.remote import remote
from tests.support.server import Server


def test_the_grid_is_held_until_there_is_news_and_a_burst_comes_in_few_answers(tmp_path):
    with Server(tmp_path, "--workers", "1") as server, ThreadPoolExecutor(1) as pool:
        teacher, pupil = remote(None, server), remote(None, server)
        page = fill(teacher, "/teach/new/?add=/learn/aces/", "Make the link", title="A").send().url
        link = f"/c/{page.split('/')[-2]}/"
        fill(pupil, link, "I am new here").send()
        pupil.open(f"{link}next/")
        poll = teacher.open(page).page.select_one("#results")["data-news"]
        began, answers = time.monotonic(), []

        def follow(poll):
            while not answers or "1/3" not in answers[-1]:
                answer = teacher.client.get(poll)
                if answer.status_code == 200:
                    results = soup_of(answer).select_one("#results")
                    poll = results["data-news"]
                    answers.append(results.table.text)

        following = pool.submit(follow, poll)
        assert not wait([following], 1).done and answers == []
        for _twice in range(20):
            pupil.play("4D", 1).play("9C", 1)
        pupil.play("AH", 0)
        following.result(30)
        assert len(answers) <= (time.monotonic() - began) * 2 + 1
